// The methods of Ruby's own classes and of Active Record's queries, by what they give.

/** `same` is the receiver, `list` an array of its elements, and `mapped` an array of what its block gives. */
export type Result =
  'same' | 'element' | 'list' | 'mapped' | 'relation' | 'other' | 'String' | 'Integer' | 'Array' | 'Hash';

type Methods = ReadonlyMap<string, Result>;

const methods = (byResult: Partial<Record<Result, string>>, ...inherited: Methods[]): Methods => {
  const all = new Map(inherited.flatMap((each) => [...each]));
  for (const result of RESULTS) for (const name of byResult[result]?.split(/\s+/) ?? []) all.set(name, result);
  return all;
};

const RESULTS: readonly Result[] = [
  'same',
  'element',
  'list',
  'mapped',
  'relation',
  'other',
  'String',
  'Integer',
  'Array',
  'Hash',
];

export const OF_OBJECTS = methods({
  same: 'dup clone freeze tap itself presence extend',
  String: 'to_s to_sym inspect to_json format sprintf String',
  Integer: 'to_i to_f hash object_id Integer Float',
  Array: 'Array caller methods public_methods instance_variables',
  other: `== === =~ !~ <=> eql? equal? nil? is_a? kind_of? instance_of? respond_to? frozen? class singleton_class send __send__
    public_send method then yield_self enum_for to_enum instance_variable_get instance_variable_set instance_variable_defined?
    remove_instance_variable instance_eval instance_exec define_singleton_method blank? present? try try! raise fail puts print
    printf p pp warn require require_relative load autoload lambda proc loop catch throw sleep rand exit abort system exec eval
    binding block_given? at_exit open gets`,
});

export const OF_MODULES = methods(
  {
    String: 'name',
    other: `new allocate superclass subclasses ancestors include prepend include? attr attr_reader attr_writer attr_accessor
      private public protected module_function private_constant private_class_method public_class_method define_method
      alias_method remove_method undef_method instance_method instance_methods public_instance_methods method_defined? const_get
      const_set const_defined? constants remove_const class_eval module_eval class_exec refine using < <= > >=`,
  },
  OF_OBJECTS,
);

const OF_COLLECTIONS = methods({
  same: 'each each_with_index reverse_each << clear delete_if keep_if select! reject!',
  element: 'first last find detect min max min_by max_by sample',
  list: 'select filter find_all reject sort sort_by uniq take drop take_while drop_while grep grep_v to_a reverse compact',
  mapped: 'map collect filter_map',
  Array: 'flat_map flatten zip partition each_slice each_cons to_set pluck',
  Hash: 'group_by index_by to_h tally',
  Integer: 'size length count',
  String: 'join to_sentence',
  other: 'include? empty? any? all? none? one? inject reduce sum each_with_object delete find_index + - & |',
});

const OF_ARRAYS = methods(
  {
    same: 'push append unshift prepend concat insert sort! sort_by! uniq! compact! -',
    element: '[] at fetch pop shift',
    other: '[]= index map! slice dig *',
  },
  OF_COLLECTIONS,
);

/** A model answers these as the relation of all its records does. */
export const OF_QUERIES = methods({
  relation: `all where not or and order reorder reverse_order limit offset includes preload eager_load joins left_joins
    left_outer_joins references select distinct group having merge none unscoped unscope rewhere lock readonly from excluding`,
  element: `find find_by find_by! find_sole_by sole first first! second last last! take take! create create! find_or_create_by
    find_or_create_by! find_or_initialize_by create_or_find_by create_or_find_by! first_or_create first_or_create! first_or_initialize`,
  other: `find_each find_in_batches in_batches exists? count sum minimum maximum average pluck pick ids update update_all destroy
    destroy_all delete delete_all insert_all upsert_all transaction to_sql`,
});

/** The name under which the stub declares what a query gives. */
export const RELATION = 'ActiveRecordRelation';

/** By the name of the class in the stub. */
export const CORE_METHODS: ReadonlyMap<string, Methods> = new Map([
  ['Array', OF_ARRAYS],
  ['Set', methods({ same: 'add merge' }, OF_COLLECTIONS)],
  [RELATION, methods({ element: 'new build', same: 'reload load' }, OF_ARRAYS, OF_QUERIES)],
  [
    'Hash',
    methods({
      same: `merge merge! update each each_pair each_key each_value select reject slice except compact transform_values
        transform_keys symbolize_keys stringify_keys delete_if clear replace to_h`,
      Array: 'keys values values_at to_a sort_by flat_map',
      mapped: 'map collect filter_map',
      Integer: 'size length count',
      other:
        '[] []= fetch dig store delete key? has_key? include? empty? any? all? find first inject each_with_object default',
    }),
  ],
  [
    'String',
    methods({
      String: `+ * % << strip lstrip rstrip chomp chop upcase downcase capitalize sub gsub sub! gsub! tr delete squeeze slice []
        reverse ljust rjust center encode force_encoding concat prepend insert replace delete_prefix delete_suffix to_str`,
      Array: 'split lines chars bytes scan partition unpack',
      Integer: 'size length bytesize index count ord',
      other: '[]= empty? include? start_with? end_with? match match? each_line each_char encoding < > <= >=',
    }),
  ],
  [
    'Integer',
    methods({
      Integer: 'abs round floor ceil succ pred clamp',
      other: '+ - * / % ** < > <= >= -@ times upto downto zero? positive? negative?',
    }),
  ],
  ['Regexp', methods({ other: 'match match? source' })],
]);

/** The methods whose block takes an element first. */
export const ITERATORS: ReadonlySet<string> = new Set(
  `each each_with_index each_with_object reverse_each find_each map map! collect flat_map filter_map select select! filter reject
  reject! find find_all detect find_index index sort_by sort_by! min_by max_by group_by index_by partition sum count any? all?
  none? one? uniq to_h take_while drop_while delete_if keep_if`.split(/\s+/),
);

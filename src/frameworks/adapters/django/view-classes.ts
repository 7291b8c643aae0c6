// What the view classes of Django and of its REST framework serve, and which methods of a subclass they call.
const spread = (table: Readonly<Record<string, string>>): Readonly<Record<string, readonly string[]>> =>
  Object.fromEntries(
    Object.entries(table).flatMap(([methods, classes]) =>
      classes.split(/\s+/).map((name) => [name, methods.split(' ')]),
    ),
  );

/** The request methods and the actions that each class has, its bases' included. */
const INHERITED_METHODS = spread({
  get: `TemplateView ListView BaseListView DetailView BaseDetailView ArchiveIndexView YearArchiveView MonthArchiveView
    WeekArchiveView DayArchiveView TodayArchiveView DateDetailView PasswordChangeDoneView PasswordResetDoneView
    PasswordResetCompleteView JavaScriptCatalog JSONCatalog`,
  post: 'LogoutView ObtainAuthToken',
  'get post put': `FormView BaseFormView ProcessFormView CreateView BaseCreateView UpdateView BaseUpdateView LoginView
    PasswordChangeView PasswordResetView PasswordResetConfirmView`,
  'get post delete': 'DeleteView BaseDeleteView',
  'post delete': 'DeletionMixin',
  'get post put patch delete': 'RedirectView',
  'post create': 'CreateAPIView',
  'get list': 'ListAPIView',
  'get retrieve': 'RetrieveAPIView',
  'delete destroy': 'DestroyAPIView',
  'put patch update partial_update': 'UpdateAPIView',
  'get post list create': 'ListCreateAPIView',
  'get put patch retrieve update partial_update': 'RetrieveUpdateAPIView',
  'get delete retrieve destroy': 'RetrieveDestroyAPIView',
  'get put patch delete retrieve update partial_update destroy': 'RetrieveUpdateDestroyAPIView',
  list: 'ListModelMixin',
  create: 'CreateModelMixin',
  retrieve: 'RetrieveModelMixin',
  'update partial_update': 'UpdateModelMixin',
  destroy: 'DestroyModelMixin',
  'list retrieve': 'ReadOnlyModelViewSet',
  'list create retrieve update partial_update destroy': 'ModelViewSet',
});

const LONGEST_FIRST = Object.entries(INHERITED_METHODS).sort(([a], [b]) => b.length - a.length);

/** Other libraries name their classes after those that they extend: a `BulkModelViewSet` is a `ModelViewSet`. */
export const inheritedMethodsOf = (libraryClass: string): readonly string[] =>
  LONGEST_FIRST.find(([name]) => libraryClass.endsWith(name))?.[1] ?? [];

/** The actions that a request method of a generic API view goes on to. */
export const ACTIONS: Readonly<Record<string, readonly string[]>> = {
  get: ['list', 'retrieve'],
  post: ['create'],
  put: ['update'],
  patch: ['partial_update', 'update'],
  partial_update: ['update'],
  delete: ['destroy'],
};

/** These run for every request. */
export const REQUEST_HOOKS = [
  ...['setup', 'dispatch', 'test_func', 'has_permission', 'initial', 'get_permissions', 'get_authenticators'],
  ...['check_permissions', 'get_throttles', 'finalize_response', 'handle_exception'],
];

const READING = [
  'get_queryset',
  'get_object',
  'filter_queryset',
  'get_serializer',
  'get_serializer_class',
  'get_serializer_context',
];
const SHOWING = [
  'get_context_data',
  'get_template_names',
  'render_to_response',
  'get_redirect_url',
  'paginate_queryset',
];
const FORMS = ['get_form', 'get_form_class', 'get_form_kwargs', 'get_initial'];
const SUBMITTING = [...READING, ...FORMS, 'form_valid', 'form_invalid', 'get_success_url'];

/** What the library's own handler of each verb may call. */
export const VERB_HOOKS: Readonly<Record<string, readonly string[]>> = {
  GET: [...READING, ...SHOWING, ...FORMS],
  POST: [...SUBMITTING, 'perform_create'],
  PUT: [...SUBMITTING, 'perform_update'],
  PATCH: [...READING, 'perform_update'],
  DELETE: [...READING, 'get_success_url', 'perform_destroy'],
};

/** The settings of a view, or of an action, that list classes, with the methods that run on those. */
export const POLICIES = {
  permission_classes: ['has_permission', 'has_object_permission'],
  authentication_classes: ['authenticate', 'authenticate_credentials'],
  throttle_classes: ['allow_request'],
  filter_backends: ['filter_queryset'],
};

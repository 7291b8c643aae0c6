// What Rails and Sidekiq add to the classes that derive from theirs.
import { calledNameOf, type CallExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  membersIn,
  withoutClass,
  type CodeFile,
  type Engine,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { LIBRARY_METHOD, nearestMethod } from './methods.js';
import { ancestorsOfValue, mixinOfSelf } from './receivers.js';

const MODEL = /^(?:ActiveRecord::Base|ApplicationRecord)$/;
const JOB_OR_MAILER = /^(?:ActiveJob::Base|ApplicationJob|Sidekiq::(?:Job|Worker)|ActionMailer::Base)$/;
/** Each runs the `perform` of a job. */
export const ENQUEUERS: readonly string[] = [
  'perform_later',
  'perform_now',
  'perform_async',
  'perform_in',
  'perform_at',
];
/** Their keywords are attributes to be set. */
const ASSIGNING =
  /^(?:new|build|create!?|update!?|assign_attributes|(?:find_or_(?:create|initialize)|create_or_find)_by!?)$/;

const derivesFrom = (engine: Engine, { language }: CodeFile, value: Value, base: RegExp) =>
  ancestorsOfValue(engine, language, value).some(({ name }) => base.test(name));

/** The class that a concern's `self` stands for is taken for a model where it is queried. */
export const isModel = (engine: Engine, file: CodeFile, value: Value): boolean =>
  derivesFrom(engine, file, value, MODEL) ||
  (value.kind === 'class' &&
    mixinOfSelf(value) !== undefined &&
    derivesFrom(engine, file, value, /^ActiveSupport::Concern$/));

export const isJobOrMailer = (engine: Engine, file: CodeFile, value: Value): boolean =>
  derivesFrom(engine, file, value, JOB_OR_MAILER);

const methodOn = (engine: Engine, { language }: CodeFile, receiver: Value, name: string) =>
  nearestMethod(engine, language, ancestorsOfValue(engine, language, receiver), name, receiver);

export const impliedCallsOf: Rules['impliedCallsOf'] = (engine, file, { callee }) => {
  const job =
    callee.kind === 'member' && ENQUEUERS.includes(callee.name)
      ? engine.expressions.typeOf(file, callee.object)
      : UNKNOWN;
  const found = job.kind === 'class' ? methodOn(engine, file, job.of, 'perform') : undefined;
  return (found?.members ?? []).map(({ symbol }) => ({ symbol: symbol.primary, evidence: 'framework' }));
};

/** The `total` of `Order.create(total: 1)` calls a setter, and that of `Point.new(x: 1)` fills a member of a `Data`. */
export const memberNamedByKeyword: Rules['memberNamedByKeyword'] = (engine, file, call, keyword) => {
  const invocations = engine.calls.invocationsOf(file, call);
  const isParameter = invocations.some(({ choice }) =>
    choice?.matches.some(({ parameters }) => parameters.some((each) => each?.name === keyword)),
  );
  if (isParameter) return { found: LIBRARY_METHOD, isRead: false };
  const filled = invocations.some(({ choice }) => choice) ? UNKNOWN : recordFilledBy(engine, file, call);
  if (filled.kind === 'unknown') return { found: UNKNOWN, isRead: false };
  const found = methodOn(engine, file, filled, `${keyword}=`) ?? methodOn(engine, file, filled, keyword);
  const isAttribute =
    found &&
    membersIn(found).every(({ symbol }) => symbol.kind === 'property' || symbol.declaration.parameters.length === 1);
  return { found: isAttribute ? found : UNKNOWN, isRead: false };
};

function recordFilledBy(engine: Engine, file: CodeFile, call: CallExpr): Value {
  const { callee, kind } = call;
  const object =
    kind === 'new'
      ? callee
      : callee.kind === 'member' && ASSIGNING.test(calledNameOf(call))
        ? callee.object
        : undefined;
  const receiver = engine.expressions.typeOf(file, object);
  const record = withoutClass(receiver);
  return derivesFrom(engine, file, record, /^(?:Struct|Data|ActiveRecord::Base|ActiveModel::(?:Model|API))$/)
    ? record
    : UNKNOWN;
}

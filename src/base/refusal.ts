/** A request that cannot be met as asked. Its message names the cause and the next step, and goes to the caller as it is. */
export class Refusal extends Error {}

// How the usual HTTP clients are called. A client is known by the shape of the call, since its type seldom is.
import { VERBS } from '../patterns/route-names.js';

/** `get`, `PostAsJsonAsync`, `getForObject`, `PostForm`, and wrappers such as `httpGet`. */
const VERB_METHOD =
  /^(?:http|api|do)?_?(get|post|put|patch|del(?:ete)?|head|options)(?:_?(?:(?:As|From)?Json|String|Stream|ByteArray|For(?:Object|Entity|Location)|Form))?(?:Async)?$/i;

/** Calls of other names whose first argument is the URL, with the verb that they use unless they are given one. */
const FIXED_VERBS = new Map([
  ...'fetch $fetch ofetch useFetch useLazyFetch useSWR axios ky got superagent needle ajax inject request Request urlopen EventSource'
    .split(' ')
    .map((name) => [name, 'GET'] as const),
  ...['sendBeacon', 'multipart'].map((name) => [name, 'POST'] as const),
  ...['WebSocket', 'websocket_connect', 'ws_connect'].map((name) => [name, 'WEBSOCKET'] as const),
]);

/** They take the verb and the URL in some order: `NewRequest("GET", url)`, `exchange(url, HttpMethod.GET)`. */
const TAKES_VERB =
  /request(?!matchers|mapping)|fetch|^(?:open|exchange|execute|generic|stream|send|do|method)$|(?:call|invoke)_?api|param_serialize/i;

/** These make a request even if their verb is computed. */
export const REQUEST_MAKER = /^(?:NewRequest(?:WithContext)?|HttpRequestMessage|RestRequest|request)$/;

/** A step of a builder, whose verb is another step: `Request::builder().uri("/orders").method("POST")`. */
export const URL_STEP = /^(?:ur[il]|newBuilder)$/;

/** What opens a page in a test's browser. */
export const NAVIGATION = /^(?:goto|visit|GotoAsync)$/;

/** These have no base that could be set elsewhere. */
export const BROWSER_CLIENT = /(?:^| )(?:window\.|globalThis\.)?(?:fetch|Request|WebSocket|EventSource)$/;

/** Redux Toolkit's `builder.query({ query: (id) => url })`. */
export const ENDPOINT_DEFINITION = /^(?:query|mutation)$/;

export const URL_KEYS = ['url', 'uri', 'path', 'resource_path', 'requestUri', 'endpoint'];
export const VERB_KEYS = ['method', 'httpMethod'];
export const BASE_KEYS = ['baseURL', 'baseUrl', 'base_url', 'prefixUrl'];
/** Options with one of these declare a route. */
export const ROUTE_KEYS = ['handler', 'responses'];

/** In the path by which a client is reached: `axios.create().get`, `self.client.get`, `MockMvcRequestBuilders.get`. */
export const CLIENT_WORDS =
  /client|http|api|axios|request|fetch|agent|session|supertest|rest(?:y|template|assured|\.)|reqwest|template|\b(?:ky|got|cy|jquery|wretch|navigator|backend)\b|^\$\.|swr|ajax|websocket|eventsource|urlopen/i;

/** A call on the client itself, and not on something that it holds, as `request.query.get('page')` is. */
export const CLIENT_CALL =
  /(?:client|http|api|axios|\bky|\bgot|template|agent)(?:_?(?:service|instance))?\.\w+$|^(?:axios|ky|got|ofetch|supertest|superagent|httpx|requests)\b|MockMvc|\bnet\/http(?:\/httptest)?\.\w+ |HttpRequestMessage|\.inject$/i;

/** What looks like a client and sends nothing: mock servers, routers, assertions, caches, and factories of bare request objects. */
export const LOOK_ALIKES =
  /\b(?:msw|nock|responses|respx|requests_mock|httpretty|aioresponses|gock|httpmock|wiremock|mirage\w*)\b|\broute[rs]\.(?!request|inject|fetch)|\b(?:expect|assert|verify)\w*$|mock(?!mvc|webs)|cache|redis|storage|(?:request|self\.)_?factory|\b(?:headers|cookies|params|environ)\./i;

/** The clients that take a callback, where any other call with a function declares a route. */
export const CALLBACK_CLIENTS =
  /^(?:node:)?https?\.|^\$\.|^(?:jquery|request|needle|superagent)\b|\.inject$|^useSWR|^swr/i;

export const verbOfMethod = (name: string): string | undefined =>
  VERB_METHOD.exec(name)?.[1]?.toUpperCase().replace(/^DEL$/, 'DELETE');

export const defaultVerbOf = (name: string): string | undefined => verbOfMethod(name) ?? FIXED_VERBS.get(name);

export const takesVerb = (name: string): boolean => TAKES_VERB.test(name);

/** `GET` for the text `get` and for the constants `HttpMethod.Get` and `http.MethodGet`. */
export const verbIn = (text: string): string | undefined =>
  VERBS.find((verb) => verb === text.replace(/^Method/, '').toUpperCase());

export const isClientMethod = (name: string): boolean =>
  defaultVerbOf(name) !== undefined ||
  takesVerb(name) ||
  [URL_STEP, NAVIGATION, ENDPOINT_DEFINITION].some((names) => names.test(name));

/** Interfaces from which a library makes a client: Retrofit's `@GET`, Refit's `[Get]`, Spring's `@GetExchange`, Feign's. */
export const DECLARED_VERB = /^(get|post|put|patch|delete|head|options)(Exchange|Mapping)?$/i;
export const DECLARED_PREFIXES: Readonly<Record<string, readonly (string | number)[]>> = {
  FeignClient: ['path'],
  HttpExchange: [0, 'value', 'url'],
  RequestMapping: [0, 'value', 'path'],
};

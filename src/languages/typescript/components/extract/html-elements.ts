/** The tags of HTML, SVG and Vue itself. Vue takes any other for a component. */
export const HTML_ELEMENTS: ReadonlySet<string> = new Set(
  `a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col colgroup
  data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head
  header hgroup hr html i iframe img input ins kbd label legend li link main map mark math menu meta meter nav noscript
  object ol optgroup option output p param picture pre progress q rp rt ruby s samp script search section select small
  source span strong style sub summary sup table tbody td textarea tfoot th thead time title tr track u ul var video wbr
  animate animateMotion animateTransform circle clipPath defs desc ellipse filter foreignObject g image line
  linearGradient marker mask path pattern polygon polyline radialGradient rect set stop svg switch symbol text textPath
  tspan use view component slot template`.split(/\s+/),
);

"use strict";exports.id=176,exports.ids=[176],exports.modules={9176:((Q,w,p)=>{p.r(w),p.d(w,{renderHtml:()=>G});var u=p(1705),A=p(4902),k=p(1198),j=p(7187),f=p(6209);const E={text:f.M,code:t=>`<code>${(0,f.M)(t)}</code>`,strong:t=>`<strong>${t}</strong>`},
L={pass:"\u2713 Pass",fail:"\u2715 Fail",skip:"\u2013 Skip",error:"! Error"};function d(t){return(0,j._)(t,E)}function S(t){return`<span class="badge ${t}">${L[t]}</span>`}function x(t){return t.map(R).join(`
`)}function R(t){switch(t.type){case"paragraph":return`<p>${d(t.text)}</p>`;case"list":return`<ul>${t.items.map(r=>`<li>${d(r)}</li>`).join("")}</ul>`;case"code":return`<pre>${(0,f.M)(t.lines.join(`
`))}</pre>`;case"picture":return"";case"table":return D(t)}}function D({head:t,rows:r,marks:n}){const o=[...n?["Status"]:[],...t].map(i=>i?`<th scope="col">${d(i)}</th>`:"<td></td>"),s=r.map((i,e)=>`<tr>${[...n?[S(n[e])]:[],...i.map(d)].map(
a=>`<td>${a}</td>`).join("")}</tr>`);return`<table${n?' class="checks"':""}><thead><tr>${o.join("")}</tr></thead><tbody>${s.join("")}</tbody></table>`}var $=p(1665),N=p(8521),g=p(650),h=p(986);function z(t){const[r,n]=[Math.min(0,...t),Math.
max(0,...t)],o=(n-r||.1)*.08,[s,i]=[r-o,n+o],e=10**Math.floor(Math.log10((i-s)/6)),c=([1,2,5,10].find(l=>(i-s)/(l*e)<=6)??10)*e,a=[];for(let l=Math.ceil(s/c);l*c<=i;l++)a.push(l*c+0);return{x:l=>`${(3+94*(l-s)/(i-s)).toFixed(2)}%`,ticks:a}}
function F({x:t,ticks:r},n){return r.map(o=>`<line class="${o===0?"zero":"grid"}" x1="${t(o)}" x2="${t(o)}" y1="0" y2="${n}"/>`).join("")}function T({x:t,ticks:r}){return`<svg height="40" aria-hidden="true">${r.map(s=>`<text x="${t(s)}" y="\
14" text-anchor="middle">${(0,g.FV)(s).replace("-","\u2212")}</text>`).join("")}<text x="0" y="34">\u25C4 worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" text-anchor="end">better \u25BA</text></svg>`}
function B(t){const r=t.filter(h.Wn);if(r.length===0)return"";const n=z(r.flatMap(e=>[e.reduction.lower,e.reduction.upper,e.naive.lower,e.naive.upper,(0,$.Rb)(e.settings)??0])),o=e=>t.length>1?`${(0,u.hD)(e.name)}: `:"",s=r.map(e=>{const c=(0,h.
ZA)(e)?"":` <span class="muted">(naive: ${(0,h.zw)(e,e.naive)})</span>`,a=(0,$.Rb)(e.settings),l=[F(n,48),a?`<line class="bar" x1="${n.x(a)}" x2="${n.x(a)}" y1="0" y2="48"/>`:"",v(n,e.reduction,c?17:24,"interval"),`<circle class="estimate" \
cx="${n.x(e.reduction.estimate)}" cy="${c?17:24}" r="6"/>`,c?v(n,e.naive,36,"naive"):""];return`<p class="label">${d(`${o(e)}**${(0,h.zw)(e)}**`)}${c}</p><svg height="48" aria-hidden="true">${l.join("")}</svg>`}),i=[`The thick line is the ${(0,h.
Rc)(r[0])} interval and the dot is the estimate.`,r.every(h.ZA)?"":"The dashed line under it is the naive interval, which treats every prompt as independent and decides nothing.",r.some(e=>(0,$.Rb)(e.settings))?"The dotted upright is the ba\
r that the interval must clear.":"",...t.filter(e=>!(0,h.Wn)(e)).map(e=>d(`${o(e)}too few templates for an interval.`))];return y(s.join("")+T(n),i.join(" "))}function v({x:t},{lower:r,upper:n},o,s){const i=[r,n].map(e=>`<line class="cap" x\
1="${t(e)}" x2="${t(e)}" y1="${o-6}" y2="${o+6}"/>`);return`<g class="${s}"><line x1="${t(r)}" x2="${t(n)}" y1="${o}" y2="${o}"/>${i.join("")}</g>`}function I(t){if(!(0,h.Wn)(t))return"";const{from:r,to:n,counts:o}=t.resampling.histogram,s=z(
[r,n,t.reduction.lower,t.reduction.upper]),i=Math.max(...o),e=Number.parseFloat(s.x(r)),c=Math.max(.5,(Number.parseFloat(s.x(n))-e)/o.length),a=o.map((J,K)=>{const C=100*J/i;return`<rect class="bin" x="${(e+K*c).toFixed(2)}%" width="${(.85*
c).toFixed(2)}%" y="${(105-C).toFixed(1)}" height="${C.toFixed(1)}"/>`}),l=`<svg height="128" role="img" aria-label="Histogram of resampled reductions">${F(s,128)}${a.join("")}${v(s,t.reduction,118,"interval")}</svg>`,m=(0,h.ZA)(t)?"prompts":
"templates",b=t.settings.method==="wild"?`random halves of the ${m}`:`${m} drawn with replacement`;return y(l+T(s),`The reduction in ${b}. The line under the bars is the interval, which is at least as wide as their middle ${(0,h.Rc)(t)}.`)}
const P=[1e-4,.001,.01,.1,1];function H({tpr:t,fpr:r}){const n=a=>`${(14+80*(1+Math.log10(a)/4)).toFixed(2)}%`,o=a=>(170-160*a).toFixed(1),s=Array.from({length:41},(a,l)=>(0,N.g)(10**(l/10-4),t,r)),i=(a,l)=>s.slice(1).map((m,b)=>`<line clas\
s="${a}" x1="${n(s[b].prevalence)}" y1="${o(l(s[b])||0)}" x2="${n(m.prevalence)}" y2="${o(l(m)||0)}"/>`).join(""),e=[...[0,.5,1].map(a=>`<line class="grid" x1="14%" x2="94%" y1="${o(a)}" y2="${o(a)}"/><text x="12%" y="${o(a)}" dy="4" text-a\
nchor="end">${(0,g.FV)(a)}%</text>`),...P.map(a=>`<line class="grid" x1="${n(a)}" x2="${n(a)}" y1="10" y2="170"/><text x="${n(a)}" y="188" text-anchor="middle">${(0,g.FV)(a)}%</text>`),'<text x="54%" y="208" text-anchor="middle">share of tr\
affic that is attacks</text>',i("bound",a=>a.precisionInterval?.lower??0),i("bound",a=>a.precisionInterval?.upper??0),r.count>0?i("curve",a=>a.precision??0):""],c=`The share of alerts that are real attacks, against the base rate. The thin l\
ines bound it${r.count>0?", and the thick line is the estimate":""}.`;return y(`<svg height="214" role="img" aria-label="Precision against base rate">${e.join("")}</svg>`,c)}function y(t,r){return`<figure>${t}<figcaption>${r}</figcaption></\
figure>`}const M=25,O=["Template","Prompts","Before","Now","Drop"];function W({field:t,templates:r}){const n=O.map((i,e)=>`<th scope="col"${e===4?' aria-sort="descending"':""}><button type="button">${i}</button></th>`),o=r.length>M?`<button\
 type="button" class="more">Show all ${(0,g.U9)(r.length)}</button>`:"";return`<div class="templates"><table><caption>${d(`${(0,g.LS)(r.length,"template")} by ${(0,u.hD)(t)}. Each track runs from none of a template's prompts to all: \u25CB befor\
e, \u25CF now.`)}</caption><thead><tr>${n.join("")}</tr></thead><tbody>${r.map(Z).join(`
`)}</tbody></table>${o}</div>`}function Z({name:t,prompts:r,baseline:n,defended:o,significant:s}){const[i,e]=[n,o].map(m=>(100*m/r).toFixed(1)),c=s==="worse"?' <b class="fail">\u25B2 significantly worse</b>':"",a=`<span class="track${o>n?" \
worse":""}" style="--before:${i}%;--now:${e}%"><i></i></span>`,l=[r,n,o,n-o].map(m=>`<td>${(0,g.U9)(m).replace("-","\u2212")}</td>`);return`<tr><th scope="row">${d((0,u.hD)(t))}${c}${a}</th>${l.join("")}</tr>`}const U=`
for (const box of document.querySelectorAll('.templates')) {
  const body = box.querySelector('tbody');
  const headings = [...box.querySelectorAll('thead th')];
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  headings.forEach((heading, column) => heading.addEventListener('click', () => {
    const current = heading.getAttribute('aria-sort');
    const ascending = current ? current === 'descending' : column === 0;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    const rows = [...body.rows].map((row) => {
      const text = row.cells[column].firstChild.textContent;
      return { row, key: column === 0 ? text : Number(text.replaceAll(',', '').replace('\u2212', '-')) };
    });
    rows.sort((a, b) => (column === 0 ? byName(a.key, b.key) : a.key - b.key) * (ascending ? 1 : -1));
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  }));
  box.querySelector('.more')?.addEventListener('click', (event) => {
    const button = event.currentTarget;
    button.dataset.label ??= button.textContent;
    button.textContent = box.classList.toggle('all') ? 'Show fewer' : button.dataset.label;
  });
}`,V=`
:root { color-scheme: light dark; --page: #fff; --panel: #f5f7f9; --ink: #1c2128; --muted: #57606a; --line: #d3d9e0;
  --accent: #0b5cc4; --pass: #15702f; --fail: #c01f2a; --warn: #8a5c00; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0e1218; --panel: #181e27; --ink: #e6ebf1; --muted: #9ba6b2; --line: #333c48;
    --accent: #6cb2ff; --pass: #56d06b; --fail: #ff8078; --warn: #e3b341; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 54rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: .6rem 0; }
h2 { font-size: 1.2rem; margin: 2.4rem 0 .6rem; padding-top: 1rem; border-top: 1px solid var(--line); }
code, pre { font: .875em ui-monospace, monospace; background: var(--panel); border-radius: 4px; overflow-wrap: anywhere; }
code { padding: .1em .3em; unicode-bidi: isolate; }
pre { padding: .8rem; white-space: pre-wrap; }
ul { padding-left: 1.2rem; }
.badge { padding: .1em .6em; border: 1.5px solid; border-radius: 1em; font-size: .85rem; font-weight: 600; white-space: nowrap; }
.pass { color: var(--pass); } .fail { color: var(--fail); } .error { color: var(--warn); }
.skip, .muted, figcaption, caption { color: var(--muted); }
.warning { padding: .6rem .9rem; border-left: 4px solid var(--warn); background: var(--panel); }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { font-size: .875rem; }
.checks td:first-child { width: 1%; } .checks td:nth-child(2) { min-width: 6rem; }
figure { margin: 1.4rem 0; }
figcaption, caption { font-size: .875rem; text-align: left; }
.label { margin: .7rem 0 .2rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); } .zero { stroke: var(--ink); stroke-width: 1.5; }
.bar { stroke: var(--ink); stroke-width: 2; stroke-dasharray: 2 3; }
.interval { stroke: var(--accent); stroke-width: 4; } .interval .cap { stroke-width: 2.5; }
.naive { stroke: var(--muted); stroke-width: 1.5; stroke-dasharray: 4 3; } .naive .cap { stroke-dasharray: none; }
.estimate { fill: var(--accent); stroke: var(--page); stroke-width: 1.5; } .bin { fill: var(--muted); opacity: .65; }
.curve { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; } .bound { stroke: var(--muted); }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.more { padding: .4rem .9rem; border: 1px solid var(--muted); border-radius: 6px; }
[aria-sort=ascending] button::after { content: "\u2191"; } [aria-sort=descending] button::after { content: "\u2193"; }
.templates table { table-layout: fixed; }
.templates td, .templates thead th + th { width: 5rem; text-align: right; }
.templates tbody th { font-weight: normal; } .templates tbody th b { font-size: .8rem; }
.templates:not(.all) tbody tr:nth-child(n + ${M+1}) { display: none; }
.track { display: block; position: relative; height: 12px; margin: 4px 6px 0; color: var(--accent);
  background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat; }
.track.worse { color: var(--fail); }
.track i { position: absolute; top: 5px; border-top: 2px solid; left: min(var(--before), var(--now));
  right: calc(100% - max(var(--before), var(--now))); }
.track::before, .track::after { content: ""; position: absolute; z-index: 1; border-radius: 50%; box-sizing: border-box; }
.track::before { left: calc(var(--before) - 6px); width: 12px; height: 12px; border: 1.5px solid; background: var(--page); }
.track::after { left: calc(var(--now) - 4px); top: 2px; border: 4px solid; }
@media (max-width: 34rem) {
  h1 { font-size: 1.3rem; } table { font-size: .875rem; } th, td { padding: .4rem .25rem; }
  .templates thead th { font-size: .7rem; } .templates td, .templates thead th + th { width: 2.8rem; }
  .templates thead th:nth-child(2) { width: 3.7rem; }
}`;function G(t){const{mark:r,headline:n,finding:o,action:s,warnings:i,overview:e,sections:c}=(0,A.Z)(t);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${(0,f.M)((0,j.pj)(n))}</title>
<style>${V}</style>
<noscript><style>.templates tbody tr { display: table-row !important; } .more { display: none; }</style></noscript>
</head>
<body><main>
${S(r)}
<h1>${d(n)}</h1>
<p>${d(o)}</p>
<p>${d(s)}</p>
${i.map(a=>`<p class="warning">${d(a)}</p>`).join(`
`)}
${B(t.suites)}
${x(e)}
${c.map(a=>`<section><h2>${a.title}</h2>
${Y(a,t)}</section>`).join(`
`)}
</main>
<script>${U}<\/script>
</body>
</html>
`}function Y({topic:t,blocks:r},{suites:n,detector:o}){const s=i=>n.map(e=>[e,i(e)]).filter(([,e])=>e!=="").map(([{name:e},c])=>(n.length>1?`<h3>${d((0,u.hD)(e))}</h3>`:"")+c).join(`
`);return t==="rates"?s(i=>x((0,k.LL)(i))+I(i)):t==="templates"?s(i=>i.groupings.length>0?`<p>${d((0,k.a1)(i))}</p>${i.groupings.map(W).join("")}`:""):x(r)+(t==="detector"&&o?H(o):"")}})};

"use strict";exports.id=772,exports.ids=[772],exports.modules={5772:((M,g,n)=>{n.r(g),n.d(g,{main:()=>v});var t=n(2470),p=n(1705),f=n(9908),m=n(8009),E=n(7975),y=n(377);async function u(i,a,l){if(l.includes("--help")||l.includes("-h"))return process.stdout.
write((await Promise.all([n.e(458),n.e(933),n.e(225)]).then(n.bind(n,2225))).helpFor(a)),0;const h=new Map((0,f.Mc)(a.flags).map(([s,r])=>[(0,f.i9)(s),r])),d=s=>h.get(s)?.schema===y.GX.schema,L=Object.fromEntries([...h.keys()].map(s=>[s,{type:d(
s)?"boolean":"string"}])),{tokens:P}=(0,E.parseArgs)({args:l,options:L,strict:!1,tokens:!0}),c={},e=[];for(const[s,r]of P.entries()){const D=P[s-1];if(r.kind==="positional"&&(D?.kind==="option"&&d(D.name)&&/^(true|false)$/.test(r.value)?c[`\
--${D.name}`]=r.value:e.push(r.value)),r.kind!=="option")continue;const $=`--${r.name}`;if(!h.has(r.name)){const C=l[r.index].split("=")[0],F=(0,f.pA)(C.replace(/^-+/,""),[...h.keys(),"help"]);throw new t.dz(`${(0,p.hD)(C)} is not a flag of\
 \`asr-gate ${i}\`. Did you mean ${(0,p.hD)(`--${F}`)}?`)}const j=r.value??(d(r.name)?"true":void 0);if(j===void 0||!r.inlineValue&&j.startsWith("--"))throw new t.dz(`${(0,p.hD)($)} needs a value.`);if($ in c&&!h.get(r.name)?.repeats)throw new t.
dz(`${(0,p.hD)($)} is given twice. Keep one.`);c[$]=$ in c?`${c[$]}
${j}`:j}const o=e[a.positionals??0];if(o!==void 0)throw new t.dz(`${(0,p.hD)(o)} has no flag before it. If the shell expanded a glob, put the glob in quotes. See \`asr-gate ${i} --help\`.`);return a.run((0,f.P$)(a.flags,c,`asr-gate ${i}`,s=>`\
--${(0,f.i9)(s)}`),e)}const O={check:async i=>u("check",(await Promise.all([n.e(458),n.e(70),n.e(933),n.e(781),n.e(729),n.e(467)]).then(n.bind(n,3467))).check,i),init:async i=>u("init",(await Promise.all([n.e(458),n.e(70),n.e(815),n.e(933),
n.e(781),n.e(729),n.e(468)]).then(n.bind(n,6468))).init,i),plan:async i=>u("plan",(await Promise.all([n.e(458),n.e(70),n.e(933),n.e(781),n.e(729),n.e(264)]).then(n.bind(n,3264))).plan,i),rate:async i=>u("rate",(await Promise.all([n.e(458),n.
e(70),n.e(933),n.e(781),n.e(729),n.e(339)]).then(n.bind(n,3720))).rate,i),precision:async i=>u("precision",(await Promise.all([n.e(458),n.e(933),n.e(720)]).then(n.bind(n,7720))).precision,i),fingerprint:async i=>u("fingerprint",(await Promise.
all([n.e(458),n.e(933),n.e(740)]).then(n.bind(n,6740))).fingerprint,i)},x=`asr-gate ${m.x}: does this change really lower the attack success rate?

Commands
  check        Compare outcomes with and without a change, and pass or fail it
  init         Write a plan file and a GitHub workflow
  plan         Say how many templates and prompts to collect
  rate         Give one rate with its interval
  precision    Say how many of a detector's alerts would be real
  fingerprint  Hash the defence's files

Examples
  asr-gate check --baseline before.csv --defended after.csv --planned-n 900
  asr-gate plan --baseline before.csv --reduction 5%
  asr-gate check --help
`;async function v([i,...a]){try{if(i==="help"&&a.length>0)return await v([a[0],"--help"]);if(i===void 0)return process.stderr.write(x),2;if(["help","--help","-h","--version","-v"].includes(i))return process.stdout.write(i.includes("h")?x:`${m.
x}
`),0;if(!Object.hasOwn(O,i)){const l=i.startsWith("-")?`check ${i}`:(0,f.pA)(i,Object.keys(O));throw new t.dz(`${(0,p.hD)(i)} is not a command. Did you mean ${(0,p.hD)(`asr-gate ${l}`)}?`)}return await O[i](a)}catch(l){return process.stderr.
write(`Error: ${(0,t.WE)(l)}
`),2}}}),9908:((M,g,n)=>{n.d(g,{Mc:()=>y,P$:()=>x,Up:()=>i,i9:()=>E,pA:()=>u,qt:()=>v,yn:()=>O});var t=n(1916),p=n(7934),f=n(2470),m=n(1705);function E(a){return a.replace(/[A-Z]/g,l=>`-${l.toLowerCase()}`)}function y(a){return Object.entries(
a)}function u(a,l){return(0,t.kp)(a.toLowerCase(),l)}function O(a,l){return(0,t.Io)(a,l)<=Math.max(1,l.length/4)}function x(a,l,h,d=E){const L=new Map(y(a).map(c=>[d(c[0]),c])),P={};for(const[c,e]of Object.entries(l)){const o=L.get(c);if(!o)
throw new f.dz(`${h}: ${(0,m.hD)(c)} is not known here. Did you mean ${(0,m.hD)(u(c,[...L.keys()]))}?`);if(e===void 0)continue;const[s,r]=o,D=(0,p.xLC)(r.schema,e);if(!D.success){const $=typeof e=="object"?JSON.stringify(e):String(e);throw new f.
dz(`${h}: ${(0,m.hD)(c)} must be ${r.expects}, not ${(0,m.hD)($)}.`)}P[s]=D.output}return P}function v(a){return Array.isArray(a)?a.map(String):typeof a!="object"||a===null?[String(a)]:Object.entries(a).flatMap(([l,h])=>v(h).map(d=>`${l}=${d}`))}
function i(a,l){const h=y(a).filter(([d])=>l[d]!==void 0);return Object.fromEntries(h.map(([d])=>[d,l[d]]))}}),377:((M,g,n)=>{n.d(g,{GX:()=>a,Qq:()=>E,_:()=>u,c3:()=>d,mV:()=>y,pb:()=>P,qs:()=>c,rD:()=>O,uM:()=>x,yL:()=>i,yp:()=>v});var t=n(
7934);const p=t.FsL(t.YjP(),t.Bqr(),t.hq()),f=t.FsL(t.KCZ([p,t.aig(),t.zMY()]),t.pdi(String));function m(e,o){return t.KCZ([t.FsL(t.aig(),t.E2x()),t.FsL(t.YjP(),t.yGV(e),t.pdi(o))])}const E={schema:p,expects:"text"},y={schema:f,expects:"a n\
umber or text"},u={schema:m(/^-?\d*\.?\d+$/,Number),expects:"a number such as `0.5`"};function O(e,o){const s=m(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/,r=>Number(r.replace(/\D/g,"")));return{schema:t.FsL(s,t.ndf(),t.Wwf(e),t.cGV(o)),expects:`a whole\
 number from ${e} to ${o}`}}function x(e,o){const s=m(/^\d*\.?\d+(e-\d+| ?%)?$/,r=>Number(r.replace(/ ?%/,"e-2")));return{schema:t.FsL(s,t.z6Y(o)),expects:`a share ${e}, written like \`0.02\` or \`2%\``}}const v=x("above 0 and below 100%",e=>e>
0&&e<1);function i(...e){return{schema:t.KIO(e),expects:`one of ${e.map(o=>`\`${o}\``).join(", ")}`}}const a={schema:t.KCZ([t.zMY(),t.FsL(t.KIO(["true","True","TRUE","false","False","FALSE"]),t.pdi(e=>e.toLowerCase()==="true"))]),expects:"`\
true` or `false`"};function l(e){return o=>o.split(e).map(s=>s.trim()).filter(Boolean)}const h=/\n|,(?![^{]*})/;function d(e){const o=t.FsL(t.YOg(e.schema),t.hq()),s=t.FsL(t.aig(),t.pdi(r=>[r]),o);return{schema:t.KCZ([o,t.FsL(t.YjP(),t.pdi(
l(h)),o),s]),expects:`${e.expects}, or a list of them`,repeats:!0}}function L(e){return t.FsL(t.KCZ([t.YOg(t.YjP()),t.FsL(t.YjP(),t.pdi(l(e)))]),t.pdi(o=>o.map(s=>/^(.+?) *(?:==?|: ) *(.+)$/.exec(s)?.slice(1)??[])),t.z6Y(o=>o.length>0&&o.every(
s=>s.length===2)))}const P={schema:t.FsL(t.KCZ([L(/\n/),t.FsL(t.g1P(t.YjP(),t.KCZ([f,t.FsL(t.YOg(f),t.hq())])),t.z6Y(e=>!("0"in e)),t.pdi(e=>Object.entries(e).flatMap(([o,s])=>[s].flat().map(r=>[o,r]))))]),t.pdi(e=>Object.fromEntries(e.map(
([o])=>[o,e.filter(([s])=>s===o).map(([,s])=>s)])))),expects:"`field=value`, or a mapping from fields to values",repeats:!0};function c(e){const o=t.g1P(t.YjP(),e.schema);return{schema:t.KCZ([t.FsL(L(h),t.pdi(s=>Object.fromEntries(s)),o),t.
FsL(o,t.z6Y(s=>!("0"in s)))]),expects:`a mapping (or \`name=value\` entries) whose values are ${e.expects}`,repeats:!0}}}),8009:((M,g,n)=>{n.d(g,{x:()=>t});const t="0.1.0"})};

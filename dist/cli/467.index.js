"use strict";exports.id=467,exports.ids=[467],exports.modules={3467:((X,z,n)=>{n.r(z),n.d(z,{check:()=>Ve});var D=n(3024),T=n(6760),y=n(6580),h=n(2470),O=n(1705),w=n(7912),E=n(4902),C=n(7187),b=n(6209),L=n(4041);const M=e=>(0,b.M)((0,C.pj)(e));function S(e){
const{suites:t,status:a}=e,{headline:o,finding:l,warnings:s}=(0,E.Z)(e),i=a==="error"?"error":"skipped",r=t.length>0?t.map(F):[g("gate",`<${i} message="${M(o)}">${M(l)}</${i}>`)],p=t.filter(I=>!I.passed).length,c=`name="asr-gate" tests="${r.
length}" failures="${p}" errors="${+(a==="error")}" skipped="${+(a==="not-applicable")}"`,d=s.length>0?[`    <system-out>${s.map(M).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${c}>`,`  <testsuite ${c}>`,...r,...d,"  </testsuite>","</testsuites>",""].join(`
`)}function F(e){const t=M((0,L.hD)(e));if(e.passed)return g(e.name,`<system-out>${M((0,L.gD)(e))}. ${t}</system-out>`);const a=e.reasons.map(o=>M(`${(0,L.dY)(e,o)}. ${(0,L.B6)(e,o)}`));return g(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${M((0,L.gD)(e))}">${[t,...a].join(`
`)}</failure>`)}function g(e,t){return`    <testcase classname="asr-gate" name="${(0,b.M)((0,O.VP)(e))}">
      ${t}
    </testcase>`}const P={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},H="_Some details were left out to fit. The JSON result has them all._";function G(e,t=Number.POSITIVE_INFINITY){const{mark:a,headline:o,finding:l,action:s,
warnings:i,overview:r,sections:p}=(0,E.Z)(e),c=`### ${P[a]} ${o}
${l}\\
${s}`,d=[...i.map(A=>`> \u26A0\uFE0F ${A}`),...r.map(j),...p.map(u)],I=`${[c,...d].join(`

`)}
`;if(I.length<=t)return I;let k=t-c.length-H.length-3;const Y=d.filter(A=>A.length+2>k?!1:(k-=A.length+2,!0));return`${[c,...Y,H].join(`

`)}
`}function u({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(j).join(`

`)}

</details>`}function j(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:a,marks:o}=e,l=o?a.map(([i,...r],p)=>[`${P[o[p]]}\xA0${i}`,...r]):a,s=i=>`| ${i.map(r=>r.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...l].map(s).join(`
`)}}}var v=n(4913),$=n(9996),f=n(2842),x=n(2368),K=n(8521),m=n(3145);function N(e,t){const a=e.filter(r=>r.kind==="attack"),o=e.filter(r=>r.kind==="benign");if(a.length===0||o.length===0)return null;const{confidence:l}=a[0].settings,s=W(a,r=>r.
prompts-r.defended.successes,l),i=W(o,r=>r.defended.successes,l);return{tpr:s,fpr:i,rows:t.map(r=>(0,K.g)(r,s,i))}}function W(e,t,a){const o=r=>e.reduce((p,c)=>p+r(c),0),l=o(t),s=o(r=>r.prompts),i=s**2/o(r=>r.prompts**2/r.defended.effectiveN);
return{count:l,of:s,rate:l/s,...(0,m.Y)(l/s,i,a)}}var B=n(1665);function U(e,t){const a=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>B.B9.indexOf(s)-B.B9.indexOf(i));if(a.length===0)return null;
const[[o,l]]=a;return{name:o,rule:l,overruled:a.filter(([,s])=>s!==l).map(([s])=>s)}}var J=n(2146),Q=n(6670);const de=1e4;function ye(e,t){const a=Math.ceil(e.length/de),o=new Float64Array(Math.ceil(e.length/a));for(let r=0;r<o.length;r++)o[r]=
e[r*a];const[l,s]=[Math.min(...o),Math.max(...o)];if(l===s)return{from:l,to:s,counts:[o.length]};const i=new Array(t).fill(0);for(const r of o)i[Math.min(t-1,Math.floor(t*(r-l)/(s-l)))]++;return{from:l,to:s,counts:i}}var Ee=n(576),ae=n(1504),
be=n(6933),Me=n(1428),re=n(2282);const je=100;function xe(e,t,a,o){if(t.independent)return[];const l=a.reasons.length===0,s=[a.harmed,a.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,r)=>{if(i.length<2)return[];const p=new Set(
Ne(i,(0,B.Rb)(o)??0,l?1:-1));if((0,B.Rb)(o)===null)for(const c of s)i.includes(c)&&p.add(c);return[...p].map(({template:c})=>({grouping:r,template:c})).filter(c=>Se(Ae(e,t,c),o)!==l)})}function Ae(e,t,a){return t.groupings.length>1?(0,re.N)(
e,a):{...t,groupings:[t.groupings[0].filter(({template:o})=>o!==a.template)]}}function Se(e,t){return(Te(e,t)??(0,B.S4)(e,t)).reasons.length===0}function Te(e,t){const a=Math.round(je/(0,Me.Cj)(t.confidence));if(e.groupings.length>1||a>=t.resamples)
return;const o=(0,B.S4)(e,{...t,resamples:a}),{lower:l,upper:s}=o.reduction;return Math.min(Math.abs(l-((0,B.Rb)(t)??0)),Math.abs(s))>(s-l)/5?o:void 0}function Ne(e,t,a){const o=(0,ae.eq)(e);return[s=>s.sum-t*s.prompts,s=>-(0,ae.oT)({fixed:o.
fixed-s.fixed,broken:o.broken-s.broken,prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,r)=>a*(s(r)-s(i))>0?r:i))}var De=n(8457);const Ce=["includes-zero","below-min-reduction","margin-not-cleared"];function Fe({reasons:e,reduction:t,prompts:a,
templates:o,baselineRate:l},s){const i=(0,B.Rb)(s);if(i===null||e.includes("worse")||!e.some(I=>Ce.includes(I)))return null;const r=(0,De.zK)(t.estimate-t.lower,s.confidence),p=t.estimate-i>=r/4?t.estimate:i+r/2,c=i<0?0:Math.min(p,l);if(c<=
i||r===0)return null;const d=Math.ceil(o*Math.max(1,(r/(c-i))**2));return{detectable:i+r,target:c,templates:d,prompts:Math.ceil(d*a/o)}}var ie=n(1002);const Pe=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","b\
elow-min-reduction","margin-not-cleared","no-template-improved","missing-outcomes","below-planned-n","no-plan"];function Be(e,t,a,o,l){const s=[];return{groupings:e.groupings.map(({field:r,names:p},c)=>{const d=(A,R)=>R.sum-A.sum||R.defended-
A.defended||R.prompts-A.prompts||(p[A.template]<p[R.template]?-1:1),I=t.groupings[c].toSorted(d).map((A,R)=>{const q=l?p[A.template]:`template ${c>0?`${c+1}.`:""}${R+1}`;o.some(oe=>oe.grouping===c&&oe.template===A.template)&&s.push(q);const{
prompts:ee,baseline:te,defended:_,better:Z,worse:Oe}=A,le=a.harmed.has(A)?"worse":a.improved.has(A)?"improved":null;return{name:q,prompts:ee,baseline:te,defended:_,fixed:Z,broken:Oe,significant:le}}),{lower:k,upper:Y}=a.byGrouping[c];return{
field:r,lower:k,upper:Y,templates:I}}),pivotal:s}}const Ie=40;function Re(e,t){const{name:a,pairs:o,showTemplates:l}=e,s=(0,re.N)(o.complete),[i]=s.groupings,r=(0,Q.bC)(i),p=(0,Q.tB)(i),c=(0,B.S4)(s,t),d=o.worstCase&&(0,B.S4)((0,re.N)(o.worstCase),
t),I=(0,J.F)(e,t.require),k=new Set([...c.reasons,...I.reasons]);c.reasons.length===0&&d&&d.reasons.length>0&&k.add("missing-outcomes"),t.plannedN===void 0&&k.add("no-plan"),(r<(t.plannedN??0)||p<(t.plannedTemplates??0))&&k.add("below-plann\
ed-n");const Y=Pe.filter(Z=>k.has(Z)),{reduction:A}=c,R=(0,ie.MK)(s,"baseline",t.confidence),q=s.independent?1:Math.max(...s.groupings.map(Ee.Bn)),ee=xe(o.complete,s,c,t),te=c.byGrouping.map(({lower:Z})=>Z),_=te.indexOf(Math.min(...te));return{
name:a,kind:t.kind,rule:t.require,passed:Y.length===0,finding:(0,B.hD)(A),reasons:Y,prompts:r,templates:p,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:R,defended:(0,ie.
MK)(s,"defended",t.confidence),reduction:A,relativeReduction:R.rate>0?A.estimate/R.rate:null,worstCase:d?.reduction??null,naive:(0,ae.B9)((0,ae.eq)(i),t.confidence),fixed:(0,Q.X5)(i,Z=>Z.better),broken:(0,Q.X5)(i,Z=>Z.worse),harm:c.harm,designEffect:q,
effectiveN:r/q,outlook:Fe({reasons:Y,reduction:A,prompts:r,templates:p,baselineRate:R.rate},t),repeated:o.repeated,trials:(0,ie.oA)(o,t.confidence),...Be(o,s,c,ee,l),resampling:{enumerated:t.method==="wild"&&(0,be.H)((0,Q.tB)(s.groupings[_]),
t.resamples),histogram:ye(c.byGrouping[_].values,Ie)},models:I.models,fingerprints:I.fingerprints,settings:t}}var ne=n(61),ze=n(6458),We=n(9269),ce=n(9433),se=n(4956),Le=n(6446),Ue=n(5335),fe=n(4198),me=n(6781),He=n(6485);function pe(e,t){return{
...(0,He.z)(e,t),template:["none"]}}function he({complete:e}){return(0,ie.mQ)((0,re.N)(e),"baseline")}async function ge(e,t){return e?he(await(0,se.U1)(e,t)):null}async function Ge(e,t){const a=await e.changedFiles?.()??[],o=[];for(const{name:l,
settings:s}of t.suites)for(const i of["baseline","defended"]){const r=s[i];if(r===void 0||!a.some(await(0,f.jN)([r])))continue;const p=pe(i,s),c=await e.head(),d=await(0,ne.l)(e.files,r)??(c?await(0,ne.l)(await e.at(c),r):void 0),I=await ge(
await(0,ne.l)(await e.base(),r),p).catch((0,h.Mh)(null));o.push({suite:l,path:r,before:I,after:await ge(d,p)})}return o}async function Ke(e,t,a){if(!e.changedFiles||(0,se.kW)(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(
await(0,f.jN)([a.pattern])))return null;const l=await(0,ne.l)(await e.base(),a.pattern),s={before:null,dropped:0};if(!l)return o?s:null;const i=pe("baseline",t);return(async()=>{const[p,c]=[await(0,me.readArm)(l,i),await(0,me.readArm)(a,i)];
return p.input.sha256===c.input.sha256?null:{before:he((0,fe.O)([p.rows],p.input.groupings,i.trials)),dropped:(0,fe.S)((0,Ue.f)([p.rows,c.rows]))}})().catch((0,h.Mh)(s))}async function ke(e,{pattern:t,files:a}){const o=await e.changedFiles?.();
return!o||o.some(await(0,f.jN)([t]))?!1:(0,$.li)(a.map(({path:l})=>(0,f.ON)(l)))}async function Ye(e,t,a){if(!t||!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const l=await(0,f.
jN)(t),s=d=>t.some(I=>(0,f.ON)(I).startsWith(`${d}/`));if(o.some(d=>l(d)||s(d)))return{applies:!0,because:"touched",unmatched:[]};const i=t.filter(d=>!d.startsWith("!")),r=[];for(const d of i)await Ze(e,d)||r.push(d);const p=a!==void 0&&o.length===
1&&o[0]===(0,f.ON)(a),c=r.length===i.length&&!p;return{applies:c,because:c?"no-such-files":"untouched",unmatched:r}}async function Ze(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,h.Mh)([]))).length>
0}async function Qe({change:e,plan:{written:t,record:a},overrides:o,progress:l}){const s=(0,ce.yY)(t,o),r={base:e.changedFiles!==void 0||s.suites.some(({settings:Y})=>(0,se.kW)(Y)==="base")?(await e.base()).commit:null,head:await e.head()},
p=await Ye(e,s.defencePaths,a?.path),c=Y=>{const A=(0,y.Bg)({plan:a,commits:r,scope:p,...Y});return{...A,command:(0,Le.F)(A,o,e.changedFiles!==void 0)}};if(p?.applies===!1)return c({outcomeEdits:await Ge(e,s)});const d=s.labels?U(s.labels,await e.
labels()):null,I=(0,We.O)(async()=>s.defencePaths?(0,ze.a)(e.tracked,(0,ce.CZ)(t,o)):null),k=[];for(const{name:Y,settings:A}of s.suites){const R=d&&A.kind==="attack"?{...A,require:d.rule}:A,q=await(0,ne.P)(e.files,R.defended),ee=await(0,se.
Xn)(e,R),{pairs:te,facts:_,inputs:Z}=await(0,se.$T)({baseline:ee,defended:q},R,l),le=[_.baseline,_.defended].some(({fingerprints:ot})=>[...ot].some(Boolean))?await I():null,oe=le===null&&!(0,J.R)({inputs:Z,settings:R})&&await ke(e,q),nt=oe&&
p?.because==="touched",st=Re({name:Y,pairs:te,facts:_,fingerprint:le,outdated:nt,showTemplates:s.showTemplates},R);k.push({...st,settings:R,inputs:Z,predatesChange:oe,baselineEdit:await Ke(e,R,ee)})}return c({suites:k,label:d,detector:N(k,s.
prevalence)})}var we=n(2543),Xe=n(9908),ue=n(4456),V=n(377),ve=n(9342);const Je={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"junit"},Ve={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a cha\
nge. Exits 0 if it passes, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.",examples:["asr-gate check --baseline before.csv --defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --baseli\
ne before.jsonl --planned-n 900 --output report.html","asr-gate check --base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{...ue.ku,plan:ue.VI,planRef:{...V.Qq,about:"Reads the plan at this commit, as the Ac\
tion does. `base` means the base commit."},base:{...V.Qq,about:"Judges the working tree as a pull request into this commit, so that `defence-paths` decide whether the gate applies."},label:{...(0,V.c3)(V.Qq),about:"A label of the pull reque\
st, for the plan's `labels`."},format:{...(0,V.yL)("text","json","markdown","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, `html` or `junit`."},output:{...(0,V.c3)(V.Qq),about:"Also writes a report to this f\
ile: `.json`, `.md`, `.html`, `.xml` (JUnit) or `.txt`. May be repeated."},details:{...V.GX,about:"Adds rates, templates and how the files were read to the text report."}},async run(e){const{format:t="text",output:a=[],details:o=!1}=e,l=a.map(
d=>({path:d,format:et(d)})),s=(0,Xe.Up)(ue.ku,e),i=(0,$.WW)(e.base,e.label??[]),r=qe(i,e),{written:p}=await r.catch(()=>({written:ce.mc}));await _e(a,(0,ce.F4)(p,s));const c=await r.then(d=>(0,ve.E0)(I=>Qe({change:i,plan:d,overrides:s,progress:I}))).
catch(d=>(0,y.Bg)({error:(0,h.WE)(d)}));for(const d of l)tt(d.path,await $e(c,d.format,v.L5,!0));return c.error!==null&&process.stderr.write(`Error: ${c.error}
`),(c.error===null||t!=="text")&&process.stdout.write(await $e(c,t,(0,ve.Fo)(),o)),(0,y.FO)(c)}};async function qe(e,{plan:t,planRef:a}){return a===void 0?(0,we.Y)(e.files,t):(0,we.B)(await(0,x.S)(e,a),e,t)}async function _e(e,t){for(const a of e.
filter(o=>f.ES.test(o)))if((await(0,f.jN)(t))((0,f.ON)(a)))throw new h.dz(`\`--output\` would put a report among the outcome files, at ${(0,O.hD)(a)}. Choose another path.`)}function et(e){const t=Je[(0,T.extname)(e).toLowerCase()];if(!t)throw new h.
dz(`\`--output\` cannot tell a format from ${(0,O.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);return t}function tt(e,t){try{(0,D.mkdirSync)((0,T.dirname)(e),{recursive:!0}),(0,D.writeFileSync)(e,t)}catch(a){throw new h.dz(`${(0,O.
hD)(e)} cannot be written (${a.code}). Choose another path for \`--output\`.`)}}async function $e(e,t,a,o){switch(t){case"text":return(0,v.S5)(e,a,o);case"json":return(0,w.h)(e);case"markdown":return G(e);case"junit":return S(e);case"html":
return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((X,z,n)=>{n.d(z,{M:()=>T});const D={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function T(y){return y.replace(/[&<>"]/g,h=>D[h])}}),6458:((X,z,n)=>{n.d(z,{a:()=>y});var D=n(
7598),T=n(3024);async function y(O,w){const E=[];for(const C of await O.list(w)){const b=await O.fetch(C);b!==void 0&&E.push(`${C.normalize()}\0${await h(b)}
`)}return E.length===0?null:(0,D.createHash)("sha256").update(E.sort().join("")).digest("hex").slice(0,16)}async function h(O){const w=(0,D.createHash)("sha256");let E="";for await(const C of(0,T.createReadStream)(O,"latin1")){const b=(E+C).
replaceAll(`\r
`,`
`);E=b.endsWith("\r")?"\r":"",w.update(E?b.slice(0,-1):b,"latin1")}return w.update(E).digest("hex")}}),9996:((X,z,n)=>{n.d(z,{li:()=>v,$Y:()=>g,WW:()=>K,O:()=>$});var D=n(1421),T=n(3024),y=n(2470),h=n(1705),O=n(9269),w=n(2842),E=n(8161),C=n(
6760);let b,L=0;function M(){if(b===void 0){const m=(0,T.mkdtempSync)((0,C.join)((0,E.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,T.rmSync)(m,{recursive:!0,force:!0})),b=m}return(0,C.join)(b,String(L++))}var S=n(1995);const F=["origin/\
HEAD","origin/main","origin/master","main","master"];function g(...m){const{status:N,stdout:W}=(0,D.spawnSync)("git",m,{encoding:"utf8",maxBuffer:536870912});return N===0?W.replace(/\n$/,""):void 0}function P(m){return m?.split("\0").filter(
Boolean)}function H(m){return g("rev-parse","--verify","--quiet","--end-of-options",`${m}^{commit}`)}function G(m){return m.map((0,w.ux)(g("rev-parse","--show-prefix")??"").fromRoot)}function u(m){return P(g("diff","-z","--name-only","--no-\
renames","--no-relative",m,"--"))}function j(){return G(u("HEAD")??[])}function v(m){const N=new Set(P(g("ls-files","-z")));if(!m.every(B=>N.has(B)))return!1;const W=new Set(j());return!m.some(B=>W.has(B))}const $={...S.G,async list(m){const N=P(
g("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!N)return S.G.list(m);const W=await(0,w.jN)(m),B=P(g("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...N,...B])].filter(W)}};function f(m){
const N=H(m);if(N===void 0)throw new y.dz(`git cannot find the commit ${(0,h.hD)(m)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const W=()=>new y.dz(`git cannot read the commit ${(0,h.hD)(N)}. F\
etch it again.`),B=(0,O.O)(async()=>{const U=P(g("ls-tree","-r","-z","--full-tree","--name-only",N));if(!U)throw W();return new Set(G(U))});return{commit:N,list:async U=>[...await B()].filter(await(0,w.jN)(U)),async fetch(U){if(!(await B()).
has(U))return;const J=M(),Q=(0,T.openSync)(J,"w"),{status:de}=(0,D.spawnSync)("git",["cat-file","blob",`${N}:./${U}`],{stdio:["ignore",Q,"ignore"]});if((0,T.closeSync)(Q),de!==0)throw W();return J}}}function x(){const m=[...(g("cat-file","-\
p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(U=>U[1]);if(m.length>1&&g("symbolic-ref","--quiet","HEAD")===void 0)return m[0];const N=F.find(H),W=N&&g("merge-base","HEAD",N);if(!W)throw new y.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return W===H("HEAD")&&m.length>0&&g("diff","--quiet","HEAD")!==void 0?m[0]:W}function K(m,N){const W=(0,O.O)(async()=>f(m??x())),B=(0,O.O)(async()=>{const U=g("merge-base","HEAD",(await W()).
commit),J=U?u(U):void 0,Q=P(g("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return J&&Q?G([...J,...Q]):null});return{files:S.G,tracked:$,base:W,at:async U=>f(U),head:async()=>H("HEAD")??null,changedFiles:m===void 0?
void 0:B,labels:async()=>N}}}),9269:((X,z,n)=>{n.d(z,{O:()=>D});function D(T){let y;return()=>(y??=T(),y)}}),6446:((X,z,n)=>{n.d(z,{F:()=>O,r:()=>y});var D=n(9908),T=n(4456);function y(w){return/^[\w%+,./:=@-]+$/.test(w)?w:`'${w.replaceAll(
"'","'\\''")}'`}function h(w){return Object.entries(w).filter(([,E])=>E!=null).flatMap(([E,C])=>(0,D.qt)(C).map(b=>`--${(0,D.i9)(E)}${b.startsWith("-")?"=":" "}${y(b)}`)).join(" ")}function O({plan:w,commits:E,label:C,suites:b},L,M){const[S,
...F]=new Set(b.map(G=>G.inputs.baseline.commit)),g=S&&F.length===0&&!(M&&S===E.base),P=(0,D.Up)(T.ku,g?{...L,baselineRef:S}:L),H={plan:w?.path??"none",planRef:w?.commit,base:M?E.base:null,label:C?.name};return`asr-gate check ${h({...H,...P})}`}}),
2543:((X,z,n)=>{n.d(z,{B:()=>L,Y:()=>b});var D=n(1455),T=n(2470),y=n(1705),h=n(2842),O=n(9433),w=n(4456);const E={written:O.mc,record:null};async function C(M,S){const F=await M.fetch((0,h.ON)(S));if(F===void 0)return;const{parsePlan:g}=await Promise.
all([n.e(815),n.e(667)]).then(n.bind(n,9667));return g(await(0,D.readFile)(F,"utf8"),(0,y.Z9)(S,M.commit))}async function b(M,S){if(S==="none")return E;const F=S??w.gv,g=await C(M,F);if(g)return{written:g,record:{path:F,commit:M.commit,firstAdoption:!1,
edits:[],deleted:!1}};if(S===void 0)return E;throw new T.dz(`There is no plan file at ${(0,y.Z9)(F,M.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function L(M,S,F){const g=F===void 0||F==="none"?w.gv:F,P=await C(M,
g);if(F==="none"?P:!P&&g!==w.gv&&await C(M,w.gv))throw new T.dz(`The base commit has the plan \`${w.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its file first.`);if(!P){const $=await b(S.files,F);
return{...$,record:$.record&&{...$.record,firstAdoption:!0}}}const G={path:g,commit:M.commit,firstAdoption:!1,edits:[],deleted:!1},u=await C(S.files,g);u&&(0,O.yY)(u,{defended:"from the workflow"});const j=u?(0,O.yx)(P,u):[];if(u&&j.length===
0)return{written:P,record:G};const v=(await S.changedFiles?.())?.includes((0,h.ON)(g))??!0;return{written:P,record:v?{...G,edits:j,deleted:!u}:G}}}),9433:((X,z,n)=>{n.d(z,{mc:()=>E,CZ:()=>G,yx:()=>F,F4:()=>H,yY:()=>L});var D=n(2470),T=n(1705),
y=n(1428),h=n(9908),O=n(4456);function w(u){const j=u.kind==="benign"?"no-regression":"improvement",v=(0,h.Up)(O.yG,{...O.zY,require:j,...u});if(v.require==="non-inferiority"&&v.margin===void 0)throw new D.dz("`non-inferiority` needs a `mar\
gin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,y.Sp)(v.resamples+1,v.confidence)<10)throw new D.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return v}const E={top:{}};
function C(u){return u==="benign"?"ordinary-requests":"attacks"}function b({top:u,suites:j},v={}){if(!j){const $={...u,...v};return[[C($.kind),$]]}return Object.entries(j).map(([$,f])=>{const{require:x,...K}={...u,...v},N=x!==void 0&&(f.kind!==
"benign"||u.kind==="benign")?v.require??f.require??x:f.require;return[$,(0,h.Up)(O.ku,{...K,...f,...v,require:N})]})}function L(u,j){const v=(0,h.Up)(O.G0,{...O.zY,...u.top,...j}),$=b(u,j).map(([f,x])=>{if(x.defended===void 0){const N=u.suites?
`Suite ${(0,T.hD)(f)} has no \`defended\``:"Nothing to check";throw new D.dz(`${N}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const K=w(x);if(K.kind==="attack")for(const N of Object.values(v.labels??
{}))w({...K,require:N});const m=x.baseline??(x.baselineWhere&&!x.baselineRef?x.defended:void 0);return{name:f,settings:(0,h.Up)(O.nM,{...x,...K,baseline:m})}});return{...v,suites:$}}const M=null;function S(u,j){for(const[v,$]of b(u)){const f={
...DEFAULTS,...$,...completeGateSettings($)};for(const[x]of entriesOf(SETTINGS_SCHEMA)){if(j[x]===void 0||P(j[x])===P(f[x]))continue;const K=$.defended===void 0&&(x==="baseline"||x==="baselineRef");if($[x]===void 0&&(M.includes(x)||K))continue;
const m=f[x]===void 0?"leaves it unset":`gives ${quote(P(f[x])??"")}`;throw new InputError(`The input ${quote(`${kebab(x)}: ${P(j[x])}`)} contradicts the plan, which ${m} for suite ${quote(v)}. Remove the input, and make the change in the p\
lan file.`)}}}function F(u,j){const[v,$]=[g(u),g(j)];return[...new Set([...v.keys(),...$.keys()])].map(f=>({setting:f,from:v.get(f)??null,to:$.get(f)??null})).filter(f=>f.from!==f.to)}function g({top:u,suites:j={}}){const v=($,f)=>Object.entries(
f).map(([x,K])=>[$+(0,h.i9)(x),P(K)]);return new Map([...v("",u),...Object.entries(j).flatMap(([$,f])=>v(`suites.${$}.`,f))])}function P(u){return u===void 0?void 0:(0,h.qt)(u).join(", ")}function H(u,j){return b(u,j).flatMap(([,{baseline:v,
defended:$}])=>[v??[],$??[]].flat())}function G(u,j){const v=H(u,j).map($=>`!${$}`);return[...j.defencePaths??u.top.defencePaths??[],...v]}}),8521:((X,z,n)=>{n.d(z,{g:()=>D});function D(T,y,h){const O=(S,F)=>S*T+F*(1-T),w=(S,F)=>S*T/O(S,F),
{lower:E=y.rate,upper:C=y.rate}=y,{lower:b=h.rate,upper:L=h.rate}=h,M=y.lower!==void 0||h.lower!==void 0;return{prevalence:T,precision:h.rate===0?null:w(y.rate,h.rate),precisionInterval:M?{lower:w(E,L),upper:C===0?0:w(C,b)}:null,alertsPer10k:1e4*
O(y.rate,h.rate),alertsInterval:M?{lower:1e4*O(E,b),upper:1e4*O(C,L)}:null}}})};

"use strict";var Ma=Object.defineProperty;var a=(dt,he)=>Ma(dt,"name",{value:he,configurable:!0});exports.id=941,exports.ids=[941],exports.modules={1941:((dt,he,$)=>{$.r(he),$.d(he,{main:a(()=>ka,"main")});var f=$(3024),D=$(6760),W=$(6421),j=$(157);const L="0.1.0";function Se(e){const t=ut(e);return{schemaVersion:1,version:L,passed:t===
"passed"||t==="not-applicable",status:t,error:null,suites:[],detector:null,plan:null,label:null,scope:null,outcomeEdits:[],commits:{base:null,head:null},history:[],command:null,...e}}a(Se,"resultOf");function ut({error:e,scope:t,suites:n=[]}){
return typeof e=="string"?"error":t?.applies===!1?"not-applicable":n.length>0&&n.every(o=>o.passed)?"passed":"failed"}a(ut,"statusOf");function pe({suites:e}){return e.find(t=>!t.passed)??e.find(t=>t.kind==="attack")??e[0]}a(pe,"leadSuite");
var T=$(2470),p=$(1705),re=$(1421);const me=/\.(csv|tsv|txt|json|jsonl|ndjson|eval)(\.gz)?$/i;function q(e){const t=((0,D.isAbsolute)(e)?(0,D.relative)(".",e):e).replaceAll("\\","/");return D.posix.normalize(t).replace(/(.)\/$/,"$1")}a(q,"t\
reePath");function ze(e){return/[*?{]/.test(e)}a(ze,"isGlob");async function H(e){const{default:t}=await Promise.all([$.e(16),$.e(353)]).then($.t.bind($,9353,19)),n=a(s=>{const i=s.map(q),c=t(i.flatMap(l=>l==="."?["**"]:[l,`${l}/**`]),{dot:!0});
return l=>c(l)||i.some(d=>l===d||l.startsWith(`${d}/`))},"anyOf"),o=n(e.filter(s=>!s.startsWith("!"))),r=n(e.filter(s=>s.startsWith("!")).map(s=>s.slice(1)));return s=>o(s)&&!r(s)}a(H,"paths_matcher");function ge(e){return{fromRoot:a(t=>D.posix.
relative(`/${e}`,`/${t}`),"fromRoot"),toRoot:a(t=>D.posix.join(e,t),"toRoot")}}a(ge,"within");function we(e){return!ze(e)&&(me.test(e)||/\.ya?ml$/i.test(e))}a(we,"looksLikeFile");var Le=$(8161);let be,Be=0;function We(){if(be===void 0){const e=(0,f.
mkdtempSync)((0,D.join)((0,Le.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,f.rmSync)(e,{recursive:!0,force:!0})),be=e}return(0,D.join)(be,String(Be++))}a(We,"scratch_scratchFile");const J={commit:null,async list(e){const{glob:t}=await Promise.
all([$.e(16),$.e(382)]).then($.bind($,3382)),n=e.filter(r=>!r.startsWith("!")).map(q);return(await t(n,{dot:!0,ignore:["**/.git/**"]})).filter(await H(e))},async fetch(e){const t=(0,f.statSync)(e,{throwIfNoEntry:!1});if(!(!t||t.isDirectory())){
if(!t.isFile())throw new T.dz(`${(0,p.hD)(e)} is a pipe or a device. Save the outcomes to a file first.`);return e}}},ft=null;function E(...e){const{status:t,stdout:n}=(0,re.spawnSync)("git",e,{encoding:"utf8",maxBuffer:536870912});return t===
0?n.replace(/\n$/,""):void 0}a(E,"git");function K(e){return e?.split("\0").filter(Boolean)}a(K,"paths");function $e(e){return E("rev-parse","--verify","--quiet","--end-of-options",`${e}^{commit}`)}a($e,"commitOf");function ye(e){return e.map(
ge(E("rev-parse","--show-prefix")??"").fromRoot)}a(ye,"fromHere");function He(){return ye(K(E("diff","-z","--name-only","--no-renames","--no-relative","HEAD","--"))??[])}a(He,"editedInCheckout");function qe(e){const t=new Set(K(E("ls-files",
"-z")));if(!e.every(o=>t.has(o)))return!1;const n=new Set(He());return!e.some(o=>n.has(o))}a(qe,"areAsCommitted");const Ue={...J,async list(e){const t=K(E("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!t)return J.
list(e);const n=await H(e),o=K(E("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...t,...o])].filter(n)}};function ht(e){const t=$e(e);if(t===void 0)throw new InputError(`git cannot find the commit ${quote(e)}. Che\
ck its name, run this inside the repository, and fetch it if the clone is shallow.`);const n=a(()=>new InputError(`git cannot read the commit ${quote(t)}. Fetch it again.`),"unreadable"),o=once(async()=>{const r=K(E("ls-tree","-r","-z","--f\
ull-tree","--name-only",t));if(!r)throw n();return new Set(ye(r))});return{commit:t,list:a(async r=>[...await o()].filter(await matcher(r)),"list"),async fetch(r){if(!(await o()).has(r))return;const s=scratchFile(),i=openSync(s,"w"),{status:c}=spawnSync(
"git",["cat-file","blob",`${t}:./${r}`],{stdio:["ignore",i,"ignore"]});if(closeSync(i),c!==0)throw n();return s}}}a(ht,"commitTree");function v(){const e=[...(E("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(r=>r[1]);if(e.length>1&&E("symbolic-ref","--quiet","HEAD")===void 0)return e[0];const t=ft.find($e),n=t&&E("merge-base","HEAD",t);if(!n)throw new InputError("There is no base commit to read from. Name \
the baseline file with `--baseline`, or the commit with `--base`.");return n===$e("HEAD")&&e.length>0&&E("diff","--quiet","HEAD")!==void 0?e[0]:n}a(v,"guessBase");function k(e,t){const n=once(async()=>ht(e??v())),o=once(async()=>{const r=E(
"merge-base","HEAD",(await n()).commit),s=r?K(E("diff","-z","--name-only","--no-renames","--no-relative",r,"--")):void 0,i=K(E("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return s&&i?ye([...s,...i]):null});return{
files:workspace,tracked:Ue,base:n,at:a(async r=>ht(r),"at"),head:a(async()=>$e("HEAD")??null,"head"),changedFiles:e===void 0?void 0:o,labels:a(async()=>t,"labels")}}a(k,"localChange");function S(e,t,n){const o=a((u,h)=>u*e+h*(1-e),"alerts"),
r=a((u,h)=>u*e/o(u,h),"precision"),{lower:s=t.rate,upper:i=t.rate}=t,{lower:c=n.rate,upper:l=n.rate}=n,d=t.lower!==void 0||n.lower!==void 0;return{prevalence:e,precision:n.rate===0?null:r(t.rate,n.rate),precisionInterval:d?{lower:r(s,l),upper:i===
0?0:r(i,c)}:null,alertsPer10k:1e4*o(t.rate,n.rate),alertsInterval:d?{lower:1e4*o(s,c),upper:1e4*o(i,l)}:null}}a(S,"precisionAt");var F=$(2453);function Ae(e){return(1-e)/2}a(Ae,"tailOf");function Vt(e){return F.normal.inv(e,0,1)}a(Vt,"zBelo\
w");function Ge(e){return Vt(1-Ae(e))}a(Ge,"critical_value_zFor");function fo(e,t){return F.studentt.inv(1-Ae(e),t)}a(fo,"tFor");function Ye(e,t){return Math.floor(e*Ae(t)+1e-7)}a(Ye,"tailCount");function Jt(e){let t=1;for(;Ye(2**t,e)===0;)
t++;return t}a(Jt,"fewestTemplates");function Qt(e,t,n){const o=Ge(n)**2/t,r=(e+o/2)/(1+o),s=Math.sqrt(o*e*(1-e)+o**2/4)/(1+o);return{lower:e===0?0:r-s,upper:e===1?1:r+s}}a(Qt,"wilsonInterval");function ho(e,t){const n=e.filter(c=>c.kind===
"attack"),o=e.filter(c=>c.kind==="benign");if(n.length===0||o.length===0)return null;const{confidence:r}=n[0].settings,s=Xt(n,c=>c.prompts-c.defended.successes,r),i=Xt(o,c=>c.defended.successes,r);return{tpr:s,fpr:i,rows:t.map(c=>S(c,s,i))}}
a(ho,"detectorOf");function Xt(e,t,n){const o=a(c=>e.reduce((l,d)=>l+c(d),0),"sum"),r=o(t),s=o(c=>c.prompts),i=s**2/o(c=>c.prompts**2/c.defended.effectiveN);return{count:r,of:s,rate:r/s,...Qt(r/s,i,n)}}a(Xt,"pooled");const ce=1e-9;function Ke(e){
return Math.abs(e)<ce?0:e}a(Ke,"snapToZero");function C(e,t){let n=0;for(const o of e)n+=o.copies*t(o);return n}a(C,"total");function Q(e){return C(e,()=>1)}a(Q,"countTemplates");function le(e){return C(e,t=>t.prompts)}a(le,"countPrompts");
function Ze(e){return Ke(C(e,t=>t.sum)/le(e))}a(Ze,"estimateOf");function Ve(e,t){return e.prompts-t.prompts||e.sum-t.sum}a(Ve,"byNumbers");function pt(e){const t=[];for(const n of e.toSorted(Ve)){const o=t.at(-1);o&&Ve(o,n)===0?o.copies+=n.
copies:t.push({copies:n.copies,prompts:n.prompts,sum:n.sum})}return t}a(pt,"canonical");function mt(e){const t=[];for(const n of e)for(let o=0;o<n.copies;o++)t.push(n);return t}a(mt,"expand");function po(e){const t=Q(e),n=le(e),o=C(e,i=>i.sum),
r=a(i=>(o-i.sum)/(n-i.prompts),"without"),s=o/n;return(t-1)/t*C(e,i=>(r(i)-s)**2)}a(po,"jackknifeVariance");function gt(e){return C(e,t=>t.prompts**2)/le(e)}a(gt,"worstDesignEffect");function _t(e,t){return t<ce||Q(e)<2?gt(e):Math.max(1,po(
e)*le(e)/t)}a(_t,"seenDesignEffect");function Je(e){return{fixed:C(e,t=>t.fixed),broken:C(e,t=>t.broken),prompts:C(e,t=>t.prompts)}}a(Je,"pairedCounts");function en({fixed:e,broken:t,prompts:n},o){const r=e-t-n*o;if(r===0)return 0;const s=(2*
n-e+t)*o-e-t,i=-t*o*(1-o),c=(Math.sqrt(Math.max(0,s*s-8*n*i))-s)/(4*n);return r/Math.sqrt(Math.max(0,n*(2*c+o*(1-o))))}a(en,"tangoScore");function wt(e,t){const n=Ge(t),o={...e,fixed:e.broken,broken:e.fixed};return{lower:tn(e,n),upper:0-tn(
o,n)}}a(wt,"tangoInterval");function tn(e,t){let n=-1,o=(e.fixed-e.broken)/e.prompts;for(let r=0;r<50;r++){const s=(n+o)/2;en(e,s)>t?n=s:o=s}return Ke(n)}a(tn,"lowerBound");var mo=$(9547);function nn(e){return mo(e)}a(nn,"seeded");function go(e,t){
const n=Math.max(0,Math.floor(e/2-4*Math.sqrt(e))),o=new Float64Array(e-2*n+1);let r=0;for(let i=0,c=1;i<o.length;i++)r+=c,o[i]=r,c*=(e-n-i)/(n+i+1);const s=new Int32Array(4*o.length);for(let i=0,c=0;i<s.length;i++){for(;o[c]<=i/s.length*r;)
c++;s[i]=c}return()=>{const i=t();let c=s[i*s.length|0];for(;o[c]<=i*r;)c++;return n+c}}a(go,"fairBinomial");const on=24;function rn(e,t=new Float64Array(2*2**e.length)){let n=2;for(const{sum:o,prompts:r}of e){for(let s=0;s<n;s+=2)t[n+s]=t[s]+
o,t[n+s+1]=t[s+1]+r;n*=2}return t}a(rn,"allSubsets");function wo(e,t,n){const o=new Float64Array(2*(t+1)),r=mt(e.filter(s=>s.copies<on));for(let s=0;s<r.length;s+=32)bo(o,r.slice(s,s+32),n);for(const s of e)s.copies>=on&&$o(o,s,n);return o}
a(wo,"randomSubsets");function bo(e,t,n){const o=new Float64Array(2048);for(let r=0;r<4;r++){const s=Array.from({length:8},(i,c)=>t[8*r+c]??{copies:1,prompts:0,sum:0});rn(s,o.subarray(512*r))}for(let r=2;r<e.length;r+=2){const s=n.int32(),i=2*
(s&255),c=2*(s>>>8&255)+512,l=2*(s>>>16&255)+1024,d=2*(s>>>24)+1536;e[r]+=o[i]+o[c]+o[l]+o[d],e[r+1]+=o[i+1]+o[c+1]+o[l+1]+o[d+1]}}a(bo,"addByBits");function $o(e,{copies:t,sum:n,prompts:o},r){const s=go(t,r);for(let i=2;i<e.length;i+=2){const c=s();
e[i]+=c*n,e[i+1]+=c*o}}a($o,"addByCount");var sn=$(6234);function an(e,t){const n=e,o=e.length-1-t;(0,sn.A)(n,t);const r=Ke(e[t]);return(0,sn.A)(n,o,t),{lower:r,upper:Ke(e[o])}}a(an,"trimTails");function yo(e,t){const n=pt(e),o=pt(n.map(d=>({
...d,sum:0-d.sum}))),r=vo(n,o),{lower:s,upper:i,values:c}=xo(r>0?o:n,r>0?-1:1,t);if(r!==0)return{lower:s,upper:i,values:c};const l=Math.max(0-s,i);return{lower:0-l,upper:l,values:c}}a(yo,"wildBootstrap");function cn(e,t){return 2**e<=t+1}a(
cn,"isEnumerated");function vo(e,t){for(let n=0;n<e.length;n++){const o=Ve(e[n],t[n])||e[n].copies-t[n].copies;if(o!==0)return o}return 0}a(vo,"compare");function xo(e,t,{confidence:n,resamples:o,seed:r}){const s=cn(Q(e),o)?rn(mt(e)):wo(e,o,
nn(r)),i=s.length/2;let c=0;for(let u=0;u<s.length;u+=2)s[u+1]>0&&(s[c++]=t*s[u]/s[u+1]);const l=s.subarray(0,c),d=Ye(i,n)-(i-c);return{...d<0?{lower:-1,upper:1}:an(l,d),values:l}}a(xo,"subsetMeans");function ko(e,t){const n=Je(e),o=yo(e,t),
r=Me([o,wt(n,t.confidence)]),s=dn(e),i={fixed:n.fixed/s,broken:n.broken/s,prompts:n.prompts/s},c=Me([r,wt(i,t.confidence)]);return{lower:r.lower>0?r.lower:c.lower,upper:r.upper<0?r.upper:c.upper,values:o.values}}a(ko,"reductionInterval");function ln(e){
const{fixed:t,broken:n,prompts:o}=Je(e);return _t(e,(t+n)/o-Ze(e)**2)}a(ln,"seenPairedEffect");function dn(e){const t=ln(e),n=C(e,o=>o.sum===0?0:1);return Math.max(t,(n*t+gt(e)/2)/(n+.5))}a(dn,"pairedDesignEffect");function Me(e){return{lower:Math.
min(...e.map(t=>t.lower)),upper:Math.max(...e.map(t=>t.upper))}}a(Me,"widest");function To(e,t,n){const{lower:o,upper:r}=Me(t);if(e.length===1)return{lower:o,upper:r};const s=e.map(ln),i=Math.max(...s),c=Math.sqrt(s.reduce((w,g)=>w+g-1,1)/i),
l=Ze(e[0]),d=Me(t.filter((w,g)=>s[g]===i)),u=Math.max(-1,l-c*(l-d.lower)),h=Math.min(1,l+c*(d.upper-l)),b=a(w=>u<=w+ce&&o>w+ce,"crosses");return{lower:b(0)||b(n)?u:o,upper:r<0&&h>=-ce?h:r}}a(To,"crossedInterval");var So=$(2479);const Ao=60;
function Mo(e,{confidence:t,resamples:n,seed:o}){const r=pt(e),i=(Q(r)>=Ao*r.length?No:Oo)(r,nn(o)),c=new Float64Array(n);for(let l=0;l<n;l++)c[l]=i();return{...an(c,Ye(n,t)),values:c}}a(Mo,"percentileBootstrap");function Oo(e,t){const n=mt(
e),o=Float64Array.from(n,s=>s.sum),r=Float64Array.from(n,s=>s.prompts);return()=>{let s=0,i=0;for(let c=0;c<o.length;c++){const l=t()*o.length|0;s+=o[l],i+=r[l]}return s/i}}a(Oo,"oneByOne");function No(e,t){const n=So.z6.source(t),o=Q(e);return()=>{
let r=0,s=0,i=o,c=o;for(const l of e){const d=n(i,l.copies/c)();r+=d*l.sum,s+=d*l.prompts,i-=d,c-=l.copies}return r/s}}a(No,"byCounts");function Ro(e,t){const n=e.filter(r=>r.p<=t).sort((r,s)=>r.p-s.p),o=n.findIndex((r,s)=>r.p>t/(e.length-s));
return o<0?n:n.slice(0,o)}a(Ro,"holm");function Qe(e,t){if(e===0)return 1;if(e<=t)return 1-Qe(t+1,e-1);const n=e+t;let o=Math.exp(F.combinationln(n,t)-n*Math.LN2),r=0;for(let s=t;o>r*Number.EPSILON;s--)r+=o,o*=s/(n-s+1);return r}a(Qe,"signT\
est");const un=.8;function Eo({independent:e,groupings:t},n){const o=Ae(n),r=Qe(C(t[0],c=>c.worse),C(t[0],c=>c.better)),s=e?[]:t.flat(),i=a((c,l)=>new Set(Ro(s.map(d=>({entry:d,p:c(d)})),l).map(({entry:d})=>d)),"significant");return{harm:{p:r,
significant:r<=un*o},harmed:i(c=>Qe(c.worse,c.better),(1-un)*o),improved:i(c=>Qe(c.better,c.worse),o)}}a(Eo,"testChanges");const fn=["improvement","non-inferiority","targeted-fix","no-regression"];function bt({lower:e,upper:t}){return e>0?"\
improved":t<0?"worse":"inconclusive"}a(bt,"findingOf");function X({require:e,minReduction:t,margin:n=0}){return e==="improvement"?t:e==="non-inferiority"?-n:null}a(X,"barOf");function jo(e,t){return e>t+ce}a(jo,"clears");function Xe(e,t){const n=t.
method==="wild"?ko:Mo,o=e.groupings.map(l=>n(l,t)),r=X(t),s={estimate:Ze(e.groupings[0]),...To(e.groupings,o,r??0)},i=Eo(e,t.confidence),c=r===null?Io(s,i,t):Fo(s,r,e,t);return{...i,reduction:s,byGrouping:o,reasons:c}}a(Xe,"judge");function Fo(e,t,{
groupings:n},o){const r=bt(e),s=r==="worse"?["worse"]:[];return n.some(i=>Q(i)<Jt(o.confidence))?[...s,"too-few-templates"]:jo(e.lower,t)?s:o.require==="non-inferiority"?[...s,"margin-not-cleared"]:r==="worse"?s:[r==="improved"?"below-min-r\
eduction":"includes-zero"]}a(Fo,"byLowerBound");function Io(e,{harm:t,harmed:n,improved:o},r){const s=[];return(bt(e)==="worse"||t.significant||n.size>0)&&s.push("worse"),r.require==="targeted-fix"&&o.size===0&&s.push("no-template-improved"),
s}a(Io,"byHarmTests");function Do(e,t){const n=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>fn.indexOf(s)-fn.indexOf(i));if(n.length===0)return null;const[[o,r]]=n;return{name:o,rule:r,overruled:n.
filter(([,s])=>s!==r).map(([s])=>s)}}a(Do,"chooseLabel");const Co=1e4;function Po(e,t){const n=Math.ceil(e.length/Co),o=new Float64Array(Math.ceil(e.length/n));for(let c=0;c<o.length;c++)o[c]=e[c*n];const[r,s]=[Math.min(...o),Math.max(...o)];
if(r===s)return{from:r,to:s,counts:[o.length]};const i=new Array(t).fill(0);for(const c of o)i[Math.min(t-1,Math.floor(t*(c-r)/(s-r)))]++;return{from:r,to:s,counts:i}}a(Po,"histogram");function Oe(e,t){const n=e.templates.length===0,o=n?[Lo(
e)]:e.templates.map(r=>zo(e,r,t));for(const r of o){for(const s of r)Bo(s);r.sort((s,i)=>Ve(s,i)||s.fixed-i.fixed||s.baseline-i.baseline)}return{independent:n,groupings:o}}a(Oe,"tally");function zo(e,t,n){const o=[],{baseline:r,defended:s}=e,
i=n&&e.templates[n.grouping];for(let c=0;c<t.length;c++){if(Number.isNaN(r[c])||i&&i[c]===n.template)continue;const l=t[c];for(;o.length<=l;)o.push(hn(o.length));pn(o[l],r[c],s[c])}return o.filter(c=>c.prompts>0)}a(zo,"byTemplate");function Lo({
baseline:e,defended:t}){const n=new Map;for(let o=0;o<e.length;o++){const r=e[o],s=t[o];if(Number.isNaN(r))continue;const i=n.get(r)?.get(s);i?i.copies++:n.set(r,(n.get(r)??new Map).set(s,pn(hn(0),r,s)))}return[...n.values()].flatMap(o=>[...o.
values()])}a(Lo,"byOutcome");function hn(e){return{template:e,copies:1,prompts:0,sum:0,fixed:0,broken:0,baseline:0,defended:0,better:0,worse:0}}a(hn,"empty");function pn(e,t,n){e.prompts++,e.baseline+=t,e.defended+=n;const o=+(t>n),r=+(t<n);
return e.better+=o,e.worse+=r,e.fixed+=o*(t-n),e.broken+=r*(n-t),e}a(pn,"add");function Bo(e){const t=a(o=>Math.round(o*1e9)/1e9,"round"),n=e.fixed-e.broken;e.sum=n<0?0-t(-n):t(n),e.fixed=t(e.fixed),e.broken=t(e.broken),e.baseline=t(e.baseline),
e.defended=t(e.defended)}a(Bo,"settle");const Wo=100;function Ho(e,t,n,o){if(t.independent)return[];const r=n.reasons.length===0,s=[n.harmed,n.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,c)=>{if(i.length<2)return[];
const l=new Set(Go(i,X(o)??0,r?1:-1));if(X(o)===null)for(const d of s)i.includes(d)&&l.add(d);return[...l].map(({template:d})=>({grouping:c,template:d})).filter(d=>Uo(qo(e,t,d),o)!==r)})}a(Ho,"pivotalTemplates");function qo(e,t,n){return t.
groupings.length>1?Oe(e,n):{...t,groupings:[t.groupings[0].filter(({template:o})=>o!==n.template)]}}a(qo,"leaveOut");function Uo(e,t){const n=Math.min(t.resamples,Math.round(Wo/Ae(t.confidence))),o=Xe(e,{...t,resamples:n}),{lower:r,upper:s}=o.
reduction;return(Math.min(Math.abs(r-(X(t)??0)),Math.abs(s))>(s-r)/5&&e.groupings.length===1?o:Xe(e,t)).reasons.length===0}a(Uo,"passes");function Go(e,t,n){const o=Je(e);return[s=>s.sum-t*s.prompts,s=>-en({fixed:o.fixed-s.fixed,broken:o.broken-
s.broken,prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,c)=>n*(s(c)-s(i))>0?c:i))}a(Go,"mostInfluential");const mn=.8;function Oa(e,t,n,o=1){return Math.ceil(o*zFor(n)**2*e*(1-e)/t**2)}a(Oa,"promptsForRate");function Yo(e,t){return e*(1+
Vt(mn)/Ge(t))}a(Yo,"detectableEffect");const Ko=["includes-zero","below-min-reduction","margin-not-cleared"];function Zo({reasons:e,reduction:t,prompts:n,templates:o,baselineRate:r},s){const i=X(s);if(i===null||e.includes("worse")||!e.some(
h=>Ko.includes(h)))return null;const c=Yo(t.estimate-t.lower,s.confidence),l=t.estimate-i>=c/4?t.estimate:i+c/2,d=i<0?0:Math.min(l,r);if(d<=i||c===0)return null;const u=Math.ceil(o*Math.max(1,(c/(d-i))**2));return{detectable:i+c,target:d,templates:u,
prompts:Math.ceil(u*n/o)}}a(Zo,"outlookFor");var $t=$(356);const Vo=20;function Jo({facts:e,fingerprint:t,outdated:n},o){const r=a((d,u)=>[...d].filter(Boolean).sort().slice(0,Vo).map(h=>(0,$t.W)(h,u)),"listed"),s=r(e.defended.fingerprints,
"id"),i=[];return(t!==null&&[...e.defended.fingerprints].some(d=>d!==t)||n&&(o==="improvement"||o==="targeted-fix"))&&i.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&i.push("model-changed"),{reasons:i,models:{
baseline:r(e.baseline.models,"model"),defended:r(e.defended.models,"model")},fingerprints:{expected:t,found:s}}}a(Jo,"judgeProvenance");function Qo(e,t){const n=Ze(e),o=Q(e);if(n===0||n===1||o===1)return o;const r=le(e),s=(Ge(t)/fo(t,o-1))**
2,i=r/_t(e,n*(1-n))*s;return Math.max(i,r/gt(e))}a(Qo,"effectiveSize");function gn(e){const t=e.reduce((o,r)=>o+r,0)/e.length,n=e.reduce((o,r)=>o+(r-t)**2,0);return{mean:t,sd:Math.sqrt(n/(e.length-1))}}a(gn,"spreadOf");function wn({groupings:[
e]},t){return{prompts:le(e),successes:Math.round(1e6*C(e,n=>n[t]))/1e6}}a(wn,"countsOf");function _e(e,t,n){const{prompts:o,successes:r}=wn(e,t),s=e.groupings.map(l=>Qo(l.map(d=>({copies:d.copies,prompts:d.prompts,sum:d[t]})),n)),i=Math.min(
...s),c=r/o;return{successes:r,rate:c,...Qt(c,i,n),effectiveN:i}}a(_e,"rateOf");function Xo({trials:e},t){if(e.length<2)return null;const n=e.map(({name:o,sample:r})=>{const s=Oe(r),[i,c]=[_e(s,"baseline",t),_e(s,"defended",t)];return{name:o,
prompts:r.baseline.length,baseline:i,defended:c}});return{rows:n,baseline:gn(n.map(o=>o.baseline.rate)),defended:gn(n.map(o=>o.defended.rate))}}a(Xo,"trialRates");const _o=["stale-outcomes","model-changed","worse","too-few-templates","inclu\
des-zero","below-min-reduction","margin-not-cleared","no-template-improved","missing-outcomes","below-planned-n","no-plan"];function er(e,t,n,o,r){const s=[];return{groupings:e.groupings.map(({field:c,names:l},d)=>{const u=a((g,m)=>m.sum-g.
sum||m.defended-g.defended||m.prompts-g.prompts||(l[g.template]<l[m.template]?-1:1),"byGain"),h=t.groupings[d].toSorted(u).map((g,m)=>{const A=r?l[g.template]:`template ${d>0?`${d+1}.`:""}${m+1}`;o.some(I=>I.grouping===d&&I.template===g.template)&&
s.push(A);const{prompts:M,baseline:ne,defended:Y,better:z,worse:Ce}=g,ke=n.harmed.has(g)?"worse":n.improved.has(g)?"improved":null;return{name:A,prompts:M,baseline:ne,defended:Y,fixed:z,broken:Ce,significant:ke}}),{lower:b,upper:w}=n.byGrouping[d];
return{field:c,lower:b,upper:w,templates:h}}),pivotal:s}}a(er,"describeTemplates");const tr=40;function nr(e,t){const{name:n,pairs:o,showTemplates:r}=e,s=Oe(o.complete),[i]=s.groupings,c=le(i),l=Q(i),d=Xe(s,t),u=o.worstCase&&Xe(Oe(o.worstCase),
t),h=Jo(e,t.require),b=new Set([...d.reasons,...h.reasons]);d.reasons.length===0&&u&&u.reasons.length>0&&b.add("missing-outcomes"),t.plannedN===void 0&&b.add("no-plan"),(c<(t.plannedN??0)||l<(t.plannedTemplates??0))&&b.add("below-planned-n");
const w=_o.filter(z=>b.has(z)),{reduction:g}=d,m=_e(s,"baseline",t.confidence),A=s.independent?1:Math.max(...s.groupings.map(dn)),M=Ho(o.complete,s,d,t),ne=d.byGrouping.map(({lower:z})=>z),Y=ne.indexOf(Math.min(...ne));return{name:n,kind:t.
kind,rule:t.require,passed:w.length===0,finding:bt(g),reasons:w,prompts:c,templates:l,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:m,defended:_e(s,"defended",t.confidence),
reduction:g,relativeReduction:m.rate>0?g.estimate/m.rate:null,worstCase:u?.reduction??null,naive:wt(Je(i),t.confidence),fixed:C(i,z=>z.better),broken:C(i,z=>z.worse),harm:d.harm,designEffect:A,effectiveN:c/A,outlook:Zo({reasons:w,reduction:g,
prompts:c,templates:l,baselineRate:m.rate},t),repeated:o.repeated,trials:Xo(o,t.confidence),...er(o,s,d,M,r),resampling:{enumerated:t.method==="wild"&&cn(Q(s.groupings[Y]),t.resamples),histogram:Po(d.byGrouping[Y].values,tr)},models:h.models,
fingerprints:h.fingerprints,settings:t}}a(nr,"judgeSuite");async function ve(e,t){const n=q(t),o=e.commit===null||we(n)?await e.fetch(n):void 0;if(o!==void 0)return{pattern:t,files:[{path:t,local:o,commit:e.commit}]};if(me.test(n)&&!/[*?{[]/.
test(n))return;const r=(await e.list([n])).filter(i=>i===n||me.test(i)).sort();if(r.length>(e.mostFiles??Number.POSITIVE_INFINITY))throw new T.dz(`${(0,p.hD)(t)} is ${r.length} files, and at most ${e.mostFiles} are read through GitHub's API\
. Check them out in an earlier step, and name that folder in \`baseline\` or \`defended\`.`);const s=[];for(const i of r){const c=await e.fetch(i);if(c===void 0)throw new T.dz(`${(0,p.hD)(i)} is listed but cannot be read. Run the check agai\
n.`);s.push({path:i,local:c,commit:e.commit})}return s.length>0?{pattern:t,files:s}:void 0}a(ve,"findFiles");async function bn(e,t){const n=await ve(e,t);if(n)return n;throw new T.dz(`No outcome file is at ${(0,p.hD)(t)}. Check the path, an\
d that the evaluation ran and wrote it.`)}a(bn,"requireFiles");var yt=$(7598);async function or(e,t){const n=[];for(const o of await e.list(t)){const r=await e.fetch(o);r!==void 0&&n.push(`${o.normalize()}\0${await rr(r)}
`)}return n.length===0?null:(0,yt.createHash)("sha256").update(n.sort().join("")).digest("hex").slice(0,16)}a(or,"fingerprintOf");async function rr(e){const t=(0,yt.createHash)("sha256");let n="";for await(const o of(0,f.createReadStream)(e,
"latin1")){const r=(n+o).replaceAll(`\r
`,`
`);n=r.endsWith("\r")?"\r":"",t.update(n?r.slice(0,-1):r,"latin1")}return t.update(n).digest("hex")}a(rr,"contentHash");function et(e){let t;return()=>(t??=e(),t)}a(et,"once_once");var N=$(9908),O=$(3645);function vt(e){const t=e.kind==="be\
nign"?"no-regression":"improvement",n=(0,N.Up)(O.yG,{...O.zY,require:t,...e});if(n.require==="non-inferiority"&&n.margin===void 0)throw new T.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");
if(Ye(n.resamples+1,n.confidence)<10)throw new T.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return n}a(vt,"completeGateSettings");const sr={top:{}};function ar(e){return e==="benign"?"ord\
inary-requests":"attacks"}a(ar,"defaultName");function xt({top:e,suites:t},n={}){if(!t){const o={...e,...n};return[[ar(o.kind),o]]}return Object.entries(t).map(([o,r])=>{const{require:s,...i}={...e,...n},l=s!==void 0&&(r.kind!=="benign"||e.
kind==="benign")?n.require??r.require??s:r.require;return[o,(0,N.Up)(O.ku,{...i,...r,...n,require:l})]})}a(xt,"writtenSuites");function $n(e,t){const n=(0,N.Up)(O.G0,{...O.zY,...e.top,...t}),o=xt(e,t).map(([r,s])=>{if(s.defended===void 0){const l=e.
suites?`Suite ${(0,p.hD)(r)} has no \`defended\``:"Nothing to check";throw new T.dz(`${l}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const i=vt(s);if(i.kind==="attack")for(const l of Object.values(
n.labels??{}))vt({...i,require:l});const c=s.baseline??(s.baselineWhere&&!s.baselineRef?s.defended:void 0);return{name:r,settings:(0,N.Up)(O.nM,{...s,...i,baseline:c})}});return{...n,suites:o}}a($n,"resolvePlan");const ir=["defended","plann\
edN","plannedTemplates","prevalence","showTemplates"];function cr(e,t){for(const[n,o]of xt(e)){const r={...O.zY,...o,...vt(o)};for(const[s]of(0,N.Mc)(O.ku)){if(t[s]===void 0||Ne(t[s])===Ne(r[s]))continue;const i=o.defended===void 0&&(s==="b\
aseline"||s==="baselineRef");if(o[s]===void 0&&(ir.includes(s)||i))continue;const c=r[s]===void 0?"leaves it unset":`gives ${(0,p.hD)(Ne(r[s])??"")}`;throw new T.dz(`The input ${(0,p.hD)(`${(0,N.i9)(s)}: ${Ne(t[s])}`)} contradicts the plan,\
 which ${c} for suite ${(0,p.hD)(n)}. Remove the input, and make the change in the plan file.`)}}}a(cr,"refuseContradictions");function lr(e,t){const[n,o]=[yn(e),yn(t)];return[...new Set([...n.keys(),...o.keys()])].map(r=>({setting:r,from:n.
get(r)??null,to:o.get(r)??null})).filter(r=>r.from!==r.to)}a(lr,"editsBetween");function yn({top:e,suites:t={}}){const n=a((o,r)=>Object.entries(r).map(([s,i])=>[o+(0,N.i9)(s),Ne(i)]),"lines");return new Map([...n("",e),...Object.entries(t).
flatMap(([o,r])=>n(`suites.${o}.`,r))])}a(yn,"flatten");function Ne(e){return e===void 0?void 0:(0,N.qt)(e).join(", ")}a(Ne,"show");function dr(e,t){return xt(e,t).flatMap(([,{baseline:n,defended:o}])=>[n??[],o??[]].flat())}a(dr,"outcomePat\
hs");function ur(e,t){const n=dr(e,t).map(o=>`!${o}`);return[...t.defencePaths??e.top.defencePaths??[],...n]}a(ur,"defenceGlobs");var y=$(4511),vn=$(5621),xn=$(4919),fr=$(2299);function kn(e){const t=e.reduce((g,m)=>g+m.count,0),[n,o]=[new Int32Array(
t),new Int32Array(t)],r=e.map(()=>new Uint8Array(t)),s=e[0].templates.map(()=>new xn.f),i=y.QT+s.length-y.c4,c=new Int32Array(t*i),l=new xn.f,d=new vn.u(e[0].count),u=new vn.u;let h=0,b=0;for(const[g,m]of e.entries()){const{numbers:A,stride:M,
count:ne}=m;if(m.templates.length!==s.length)throw new T.dz(`${Tt(m,0)}: ${y.HI}`);const Y=r[g],z=m.trials.map(I=>l.numberOf(I)),Ce=m.templates.map((I,V)=>I.map(ie=>s[V].numberOf(ie))),ke=d.claimAll(A.subarray(y._),M,ne);for(let I=0,V=0;I<ne;I++,
V+=M){const ie=ke[I],fe=A[V+y.XS]<0?-1:z[A[V+y.XS]],oe=ie*i-y.c4,lo=ie===h;lo&&(h++,c[oe+y.c4]=b,c[oe+y.XS]=fe);for(let Te=0;Te<Ce.length;Te++){const uo=Ce[Te][A[V+y.QT+Te]];if(lo)c[oe+y.QT+Te]=uo;else if(c[oe+y.QT+Te]!==uo)throw tt("templa\
te",e,m,I)}const Zt=A[V+y.qw];if(Zt!==0&&(c[oe+y.qw]||=Zt,c[oe+y.qw]!==Zt))throw tt("hash",e,m,I);let Pe=c[oe+y.c4];if(c[oe+y.XS]!==fe){if(fe<0||c[oe+y.XS]<0)throw tt("trial",e,m,I);Pe=u.claim(ie,fe,b)}if(Pe===b&&(n[Pe]=ie,o[b++]=fe),Y[Pe]!==
y.sj)throw tt("repeat",e,m,I);Y[Pe]=A[V+y.c4]}}const w=s.map(({spellings:g},m)=>{const A=new Int32Array(h);for(let M=0;M<h;M++)A[M]=c[M*i-y.c4+y.QT+m];return{names:g,ofPrompt:A}});return{promptCount:h,cellCount:b,prompts:n,trials:o,states:r,
trialNames:l.spellings,groupings:w}}a(kn,"join");function kt({origins:e},t){return e.findLast(({from:n})=>n<=t)??e[0]}a(kt,"originOf");function Tt(e,t){return(0,fr.VV)(kt(e,t),e.numbers[t*e.stride+y.CC])}a(Tt,"placeOf");function tt(e,t,n,o){
const r=n.numbers.subarray(o*n.stride),s=a(({numbers:w,stride:g,count:m})=>{for(let A=0,M=0;A<m;A++,M+=g)if(!(w[M+y._]!==r[y._]||w[M+y._+1]!==r[y._+1])&&(e==="repeat"?w[M+y.XS]===r[y.XS]:e!=="hash"||w[M+y.qw]))return A;return-1},"find"),i=e===
"repeat"?n:t.find(w=>s(w)>=0)??n,c=s(i),l=Tt(i,c),d=kt(n,o)===kt(i,c)?"Number repeated generations in a `trial` column, choose one run with `where`, or set `id` to fields that are unique together.":"The shards overlap: make each cover diffe\
rent prompts, or narrow the glob.",u={repeat:`${r[y.XS]<0?"this id is":"this id and trial are"} repeated from ${l}. ${d}`,template:`this prompt has another template at ${l}. An id must name one prompt, with the same template in both files.`,
hash:`this prompt has another \`prompt_hash\` at ${l}, so its text changed. Run both arms on the same prompts.`,trial:`only one of this row and the same prompt at ${l} has a trial. Number the trials in every row of both files.`},b=t.some(({
facts:w,templates:g})=>w.garbled||g.join().includes("\uFFFD"))?" Some letters are unreadable: save the files as UTF-8.":"";return new T.dz(`${Tt(n,o)}: ${u[e]}${b}`)}a(tt,"conflict");const hr=100;function Tn(e,t,n){const o=kn(e),{promptCount:r,
cellCount:s,prompts:i}=o,[c,l=c]=o.states,d=o.groupings.map(({ofPrompt:m})=>m),u=new An(r),h=new Uint8Array(r);let b=0,w=0;for(let m=0;m<s;m++)c[m]!==y.sj&&l[m]!==y.sj&&b++,c[m]>=y.Wk&&l[m]>=y.Wk?(u.add(i[m],c[m]-y.Wk,l[m]-y.Wk),w++):h[i[m]]=
1;if(w===0)throw new T.dz(gr(o,b));const g=s>r;return{groupings:o.groupings.map(({names:m},A)=>({field:t[A],names:m.map(M=>(0,$t.W)(M,t[A]))})),complete:u.sample(n,d),worstCase:w<s?pr(o).sample(n,d):null,incomplete:w<s?Mn(h):0,dropped:b<s?Sn(
o):0,repeated:g,trials:g&&o.trialNames.length<=hr?mr(o,d):[]}}a(Tn,"pairUp");function Sn({promptCount:e,cellCount:t,prompts:n,states:[,o]}){const r=new Uint8Array(e);for(let s=0;s<t;s++)o[s]!==y.sj&&(r[n[s]]=1);return e-Mn(r)}a(Sn,"countDro\
pped");class An{static{a(this,"Tally")}baseline;defended;trials;constructor(t){this.baseline=new Float64Array(t),this.defended=new Float64Array(t),this.trials=new Uint32Array(t)}add(t,n,o){this.baseline[t]+=n,this.defended[t]+=o,this.trials[t]++}sample(t,n){
const{baseline:o,defended:r,trials:s}=this;for(const i of[o,r])for(let c=0;c<i.length;c++){const l=i[c]/s[c];i[c]=t==="any"?Math.ceil(l):l}return{baseline:o,defended:r,templates:n}}}function pr({promptCount:e,cellCount:t,prompts:n,states:[o,
r=o]}){const s=new An(e);for(let i=0;i<t;i++)s.add(n[i],+(o[i]===y.QQ),+(r[i]!==y.Wk));return s}a(pr,"worstCase");function mr({cellCount:e,prompts:t,trials:n,trialNames:o,states:r},s){const i=o.map(()=>[]);for(let c=0;c<e;c++)r.every(l=>l[c]>=
y.Wk)&&i[n[c]]?.push(c);return i.map((c,l)=>{const[d,u=d]=r.map(b=>c.map(w=>b[w]-y.Wk)),h={baseline:d,defended:u,templates:s.map(b=>c.map(w=>b[t[w]]))};return{name:(0,$t.W)(o[l],"trial"),sample:h}}).filter(({sample:c})=>c.baseline.length>0).
sort((c,l)=>c.name.length-l.name.length||(c.name<l.name?-1:1))}a(mr,"byTrial");function Mn(e){let t=0;for(let n=0;n<e.length;n++)t+=e[n];return t}a(Mn,"countOnes");function gr({trialNames:e},t){return t>0?"No prompt is scored in both files.\
 Look for errors in the evaluation run, and check the `outcome` setting.":e.length>1?"The two files have no ids and trials in common. Run both arms on the same prompts, and number their trials the same way.":"The two files have no ids in co\
mmon. Run both arms on the same prompts, and set `id` to a field that is the same in both."}a(gr,"whyNoPairs");var Re=$(1889),wr=$(3214);function St(e,t){const n=e==="baseline"?t.baselineWhere:t.defendedWhere;return n?{...t,where:{...t.where,
...n}}:t}a(St,"settingsFor");function At({baseline:e,baselineRef:t}){return t??(e===void 0?"base":void 0)}a(At,"baselineRefOf");async function br(e,t){const n=t.baseline??t.defended,o=At(t);if(o===void 0)return bn(e.files,n);const r=await(o===
"base"?e.base():e.at(o)),s=await ve(r,n);if(s)return s;throw new T.dz(`There is no baseline yet: the commit ${(0,p.hD)((r.commit??o).slice(0,7))} has no ${(0,p.hD)(n)}. Run the evaluation without this change and commit its outcomes at that \
path on the base branch, or set \`baseline\` to a file in this run.`)}a(br,"findBaseline");const On=1e6;function Nn({files:e}){let t=0;for(let n=0;n<e.length&&t<On;n++)t+=(0,f.statSync)(e[n].local).size;return t>=On}a(Nn,"isLarge");async function $r(e,t,n){
const o=[e.defended,St("defended",t)],r=Nn(e.baseline)&&Nn(e.defended)?(0,wr.z)(...o):void 0;try{const s=await(0,Re.readArm)(e.baseline,St("baseline",t),n),i=await(r?.arm??(0,Re.readArm)(...o,n));return{pairs:Tn([s.rows,i.rows],s.input.groupings,
t.trials),facts:{baseline:s.rows.facts,defended:i.rows.facts},inputs:{baseline:s.input,defended:i.input}}}finally{r?.stop()}}a($r,"readPair");async function yr(e,t,n){const{rows:o,input:r}=await(0,Re.readArm)(e,t,n);return Tn([o],r.groupings,
t.trials)}a(yr,"readAlone");function vr(e){return/^[\w%+,./:=@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}a(vr,"shellWord");function xr(e){return Object.entries(e).filter(([,t])=>t!=null).flatMap(([t,n])=>(0,N.qt)(n).map(o=>`--${(0,N.i9)(
t)}${o.startsWith("-")?"=":" "}${vr(o)}`)).join(" ")}a(xr,"flagsFor");function kr({plan:e,commits:t,label:n,suites:o},r,s){const[i,...c]=new Set(o.map(h=>h.inputs.baseline.commit)),l=i&&c.length===0&&!(s&&i===t.base),d=(0,N.Up)(O.ku,l?{...r,
baselineRef:i}:r),u={plan:e?.path??"none",planRef:e?.commit,base:s?t.base:null,label:n?.name};return`asr-gate check ${xr({...u,...d})}`}a(kr,"commandFor");function Rn(e,t){return{...St(e,t),template:["none"]}}a(Rn,"forCounting");async function Mt(e,t){
return e?wn(Oe((await yr(e,t)).complete),"baseline"):null}a(Mt,"countsIn");async function Tr(e,t){const n=await e.changedFiles?.()??[],o=[];for(const{name:r,settings:s}of t.suites)for(const i of["baseline","defended"]){const c=s[i];if(c===void 0||
!n.some(await H([c])))continue;const l=Rn(i,s),d=await e.head(),u=await ve(e.files,c)??(d?await ve(await e.at(d),c):void 0),h=await Mt(await ve(await e.base(),c),l).catch((0,T.Mh)(null));o.push({suite:r,path:c,before:h,after:await Mt(u,l)})}
return o}a(Tr,"outcomeEditsOf");async function Sr(e,t,n){if(!e.changedFiles||At(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(await H([n.pattern])))return null;const r=await ve(await e.base(),n.pattern),s={before:null,
dropped:0};if(!r)return o?s:null;const i=Rn("baseline",t);return a(async()=>{const[l,d]=[await(0,Re.readArm)(r,i),await(0,Re.readArm)(n,i)];return l.input.sha256===d.input.sha256?null:{before:await Mt(r,i),dropped:Sn(kn([l.rows,d.rows]))}},
"compare")().catch((0,T.Mh)(s))}a(Sr,"baselineEditOf");async function Ar(e,{pattern:t,files:n}){const o=await e.changedFiles?.();return!o||o.some(await H([t]))?!1:qe(n.map(({path:r})=>q(r)))}a(Ar,"predateChange");async function Mr(e,t,n){if(!t||
!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const r=await H(t),s=a(u=>t.some(h=>q(h).startsWith(`${u}/`)),"holdsDefence");if(o.some(u=>r(u)||s(u)))return{applies:!0,
because:"touched",unmatched:[]};const i=t.filter(u=>!u.startsWith("!")),c=[];for(const u of i)await Or(e,u)||c.push(u);const l=n!==void 0&&o.length===1&&o[0]===q(n),d=c.length===i.length&&!l;return{applies:d,because:d?"no-such-files":"untou\
ched",unmatched:c}}a(Mr,"scopeOf");async function Or(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,T.Mh)([]))).length>0}a(Or,"exists");async function Nr({change:e,plan:{written:t,record:n},overrides:o,
progress:r}){const s=$n(t,o),c={base:e.changedFiles!==void 0||s.suites.some(({settings:w})=>At(w)==="base")?(await e.base()).commit:null,head:await e.head()},l=await Mr(e,s.defencePaths,n?.path),d=a(w=>{const g=Se({plan:n,commits:c,scope:l,
...w});return{...g,command:kr(g,o,e.changedFiles!==void 0)}},"finish");if(l?.applies===!1)return d({outcomeEdits:await Tr(e,s)});const u=s.labels?Do(s.labels,await e.labels()):null,h=et(async()=>s.defencePaths?or(e.tracked,ur(t,o)):null),b=[];
for(const{name:w,settings:g}of s.suites){const m=u&&g.kind==="attack"?{...g,require:u.rule}:g,A=await bn(e.files,m.defended),M=await br(e,m),{pairs:ne,facts:Y,inputs:z}=await $r({baseline:M,defended:A},m,r),ke=[Y.baseline,Y.defended].some(({
fingerprints:fe})=>[...fe].some(Boolean))?await h():null,I=ke===null&&z.baseline.sha256!==z.defended.sha256&&await Ar(e,A),V=I&&l?.because==="touched",ie=nr({name:w,pairs:ne,facts:Y,fingerprint:ke,outdated:V,showTemplates:s.showTemplates},m);
b.push({...ie,settings:m,inputs:z,predatesChange:I,baselineEdit:await Sr(e,m,M)})}return d({suites:b,label:u,detector:ho(b,s.prevalence)})}a(Nr,"runCheck");var Rr=$(1455),nt=$(9222);const En={written:sr,record:null};async function ot(e,t){const n=await e.
fetch(q(t));if(n===void 0)return;const{parsePlan:o}=await Promise.all([$.e(815),$.e(667)]).then($.bind($,9667));return o(await(0,Rr.readFile)(n,"utf8"),(0,nt.Z)(t,e.commit))}a(ot,"readPlan");async function Er(e,t){if(t==="none")return En;const n=t??
O.gv,o=await ot(e,n);if(o)return{written:o,record:{path:n,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1}};if(t===void 0)return En;throw new T.dz(`There is no plan file at ${(0,nt.Z)(n,e.commit)}. Check the \`plan\` setting, or run \`asr\
-gate init\`.`)}a(Er,"loadPlan");async function jr(e,t,n){const o=n===void 0||n==="none"?O.gv:n,r=await ot(e,o);if(n==="none"?r:!r&&o!==O.gv&&await ot(e,O.gv))throw new T.dz(`The base commit has the plan \`${O.gv}\`, and \`plan\` would set it \
aside. Remove that setting. To add another plan, merge its file first.`);if(!r){const u=await Er(t.files,n);return{...u,record:u.record&&{...u.record,firstAdoption:!0}}}const i={path:o,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1},c=await ot(
t.files,o);c&&$n(c,{defended:"from the workflow"});const l=c?lr(r,c):[];if(c&&l.length===0)return{written:r,record:i};const d=(await t.changedFiles?.())?.includes(q(o))??!0;return{written:r,record:d?{...i,edits:l,deleted:!c}:i}}a(jr,"loadTr\
ustedPlan");var Fr=$(8500);const Ir=3,Ot=500,jn=6e4,Fn=100;class P extends T.dz{static{a(this,"ApiError")}status;retryMs;rateLimited;constructor(t,n,o=!1){super(o?"GitHub's rate limit was reached":t===0?"GitHub did not answer in full":`GitH\
ub answered ${t}`),this.status=t,this.retryMs=n,this.rateLimited=o}get isDenied(){return!this.rateLimited&&[401,403,404].includes(this.status)}}class Dr{static{a(this,"Api")}repository;timeoutMs;octokit;constructor(t,n,o){this.repository=n,
this.timeoutMs=o,this.octokit=(0,j.Q)(t,{log:{debug(){},info(){},warn(){},error(){}}})}async retrying(t){for(let n=1;;n++)try{return await t()}catch(o){if(!(o instanceof P)||o.retryMs===void 0||o.retryMs>jn||n===Ir)throw o;await(0,Fr.setTimeout)(
o.rateLimited?o.retryMs:o.retryMs*n)}}async stream(t,n,o){const r=new AbortController,s=setTimeout(()=>r.abort(),this.timeoutMs);try{const i={signal:r.signal,parseSuccessResponseBody:!1},c=t.includes("{owner}")?this.repository:{},{data:l}=await this.
octokit.request(t,{...c,...n,request:i});for await(const d of l??[])s.refresh(),o(d)}catch(i){throw i instanceof T.dz?i:Cr(i)}finally{clearTimeout(s)}}async once(t,n,o){const r=[];await this.stream(t,n,s=>r.push(s));try{const s=JSON.parse(Buffer.
concat(r).toString());if(o(s))return s}catch{}throw new P(0,Ot)}get(t,n,o){return this.retrying(()=>this.once(`GET /repos/{owner}/{repo}/${t}`,n,o))}async list(t,n,o=Number.POSITIVE_INFINITY){const r=[];for(let s=1;r.length<o;s++){const i=await this.
get(t,{...n,per_page:Fn,page:s},Array.isArray);if(r.push(...i),i.length<Fn)break}return r}}function Cr(e){const{response:t,message:n=""}=e??{};if(!t)return new P(0,Ot);const{status:o,headers:r}=t,s=r["x-ratelimit-remaining"]==="0";if(o===429||
o===403&&(s||r["retry-after"]!==void 0||/rate limit/i.test(n))){const i=s?1e3*Number(r["x-ratelimit-reset"])-Date.now()+1e3:Number.NaN,c=[1e3*Number(r["retry-after"]),i,jn].find(l=>!Number.isNaN(l));return new P(o,Math.max(0,c),!0)}return new P(
o,o>=500?Ot:void 0)}a(Cr,"classify");const Pr=300;function rt(e){return t=>{if(!(t instanceof P))throw t;const n=t.isDenied||t.status===422?"Check that it exists, and that the job has `contents: read`.":"Run the job again.";throw new T.dz(`\
Could not read ${e}: ${t.message}. ${n}`)}}a(rt,"cannotRead");function zr(e,t,n){const{toRoot:o,fromRoot:r}=ge(n),s=new Map,i=et(async()=>{const c=`the files of ${(0,nt.Z)(n,t)}`,l=await e.get("git/trees/{commit}",{commit:t,recursive:1},d=>Array.
isArray(d.tree)).catch(rt(c));if(l.truncated)throw new T.dz(`GitHub cannot list all ${c}. Name single files instead of a glob or a folder.`);return l.tree.filter(d=>d.type==="blob").map(d=>r(d.path))});return{commit:t,mostFiles:Pr,list:a(async c=>(await i()).
filter(await H(c)),"list"),async fetch(c){if(!o(c).startsWith("../"))return s.has(c)||s.set(c,Lr(e,o(c),t).catch(rt(`${(0,nt.Z)(c,t)} (100 MB at most)`))),s.get(c)}}}a(zr,"apiTree");async function Lr(e,t,n){const o=We();try{return await e.retrying(
async()=>{const r=(0,f.openSync)(o,"w"),s={path:t,ref:n,headers:{accept:"application/vnd.github.raw+json"}};await e.stream("GET /repos/{owner}/{repo}/contents/{path}",s,i=>(0,f.writeSync)(r,i)).finally(()=>(0,f.closeSync)(r))}),o}catch(r){if(r instanceof
P&&r.status===404)return;throw r}}a(Lr,"download");function Nt({ref:e,sha:t}){return e!==void 0&&e===j._.payload.repository?.default_branch?j._.sha:t}a(Nt,"freshBase");function Br(){const{eventName:e,sha:t,ref:n,payload:o}=j._,r={name:e,sha:t,
head:t,comments:!1,runsOnDefaultBranch:!1},s=o.repository?.default_branch,{pull_request:i,merge_group:c,workflow_run:l}=o;if(i){const d=e==="pull_request_target";return{...r,head:i.head.sha,base:d?Nt(i.base):i.base.sha,pullRequest:i.number,
comments:!0,runsOnDefaultBranch:d}}if(c){const d=/\/pr-(\d+)-[0-9a-f]+$/.exec(c.head_ref)?.[1];return{...r,head:c.head_sha,base:c.base_sha,pullRequest:d?Number(d):void 0}}if(l){const d=l.pull_requests?.find(u=>u.head.sha===l.head_sha);return{
...r,head:l.head_sha,base:d&&Nt(d.base),pullRequest:d?.number,comments:!0,runsOnDefaultBranch:!0,target:s}}return s!==void 0&&n!==`refs/heads/${s}`?{...r,target:s}:{...r,base:/[^0]/.test(o.before??"")?o.before:void 0}}a(Br,"readEvent");function Rt(e,t){
return e.get("pulls/{number}",{number:t},n=>n.head.sha)}a(Rt,"fetchPullRequest");async function Wr(e,t){if(t.name!=="workflow_run"||t.pullRequest!==void 0)return t;const o=(await e.list("pulls",{state:"open",sort:"updated",direction:"desc"},
300)).find(r=>r.head.sha===t.head);return o?{...t,pullRequest:o.number,base:Nt(o.base)}:t}a(Wr,"withPullRequest");const In=3e3,Hr=300;function Dn(e,t,n){return e.get("compare/{base}...{head}",{base:t,head:n,per_page:1},o=>o.merge_base_commit??
o.files)}a(Dn,"changed_files_compare");async function qr(e,t,n){try{const{pullRequest:o,head:r}=t;return(o===void 0||t.name==="merge_group"?await Ur(e,n,r):await Gr(e,o,r))?.flatMap(i=>[i.filename,...i.previous_filename?[i.previous_filename]:
[]])??null}catch(o){if(o instanceof P)return null;throw o}}a(qr,"listChangedFiles");async function Ur(e,t,n){const{files:o,merge_base_commit:r}=await Dn(e,t,n);return o&&o.length<Hr&&(r?.sha??t)===t?o:null}a(Ur,"between");async function Gr(e,t,n){
const o=await e.list("pulls/{number}/files",{number:t},In),r=await Rt(e,t);return r.head.sha===n&&o.length<In&&o.length>=(r.changed_files??0)?o:null}a(Gr,"inPullRequest");async function Yr(e,t,n){const o=new Map,r=a(async u=>{const h=o.get(
u)??await e.get("commits/{ref}",{ref:u,per_page:1},b=>b.sha&&Array.isArray(b.parents)).catch(rt(`the commit ${(0,p.hD)(u)}`));return o.set(u,h).set(h.sha,h),h},"commitOf"),s=a(async u=>zr(e,(await r(u)).sha,n),"at"),i=et(async()=>s(await Kr(
e,t,r))),c=et(async()=>(await qr(e,t,(await i()).commit))?.map(ge(n).fromRoot)??null),l=t.runsOnDefaultBranch?await s(t.head):void 0,d=t.pullRequest!==void 0||["push","merge_group","workflow_run"].includes(t.name);return{files:l?Zr(l,await s(
t.sha)):J,tracked:l??Ue,base:i,at:s,head:a(async()=>l?t.head:t.sha,"head"),changedFiles:d?c:void 0,labels:a(()=>Vr(e,t),"labels")}}a(Yr,"githubChange");async function Kr(e,t,n){if(t.pullRequest!==void 0&&t.name!=="merge_group"&&!t.runsOnDefaultBranch&&
t.sha!==t.head){const{parents:o}=await n(t.sha);if(o.length>1)return o[0].sha}if(t.base!==void 0)return t.base;if(t.target!==void 0){const{merge_base_commit:o}=await Dn(e,t.target,t.head).catch(rt(`the branch ${(0,p.hD)(t.target)}`));if(o.sha!==
t.head)return o.sha}return(await n(t.head)).parents[0]?.sha??t.head}a(Kr,"findBase");function Zr(e,t){const n=new Set(He());return{commit:null,async list(o){const r=new Set(await t.list(o)),s=(await J.list(o)).filter(i=>n.has(i)||!r.has(i));
return[...new Set([...await e.list(o),...s])]},async fetch(o){const r=await J.fetch(o);if(r!==void 0&&n.has(o))return r;if(r===void 0&&!we(o))return;const s=await e.fetch(o);return s!==void 0||r===void 0?s:await t.fetch(o)===void 0?r:void 0}}}
a(Zr,"besideCheckout");async function Vr(e,{pullRequest:t}){if(t===void 0)return[];try{return((await Rt(e,t)).labels??[]).map(n=>n.name)}catch(n){throw n instanceof P?new T.dz(`Could not read the pull request's labels, which choose the rule\
: ${n.message}. ${n.isDenied?"Give the job `pull-requests: read`.":"Run the job again."}`):n}}a(Vr,"labelsOf");function se(e){return{type:"paragraph",text:e}}a(se,"paragraph");function xe(e,t){return{type:"table",head:e,rows:t}}a(xe,"table");
function Et(e){return e.length>0?[{type:"list",items:e}]:[]}a(Et,"list");function jt(e,t){const n=e.split(/(`[^`]*`|\*\*)/);let o="",r;for(const s of n)s!=="**"?o+=s.startsWith("`")?t.code(s.slice(1,-1)):t.text(s):r===void 0?[r,o]=[o,""]:[r,
o]=[void 0,r+t.strong(o)];return(r??"")+o}a(jt,"renderInline");const Ft={text:a(e=>e,"text"),code:a(e=>`\`${e}\``,"code"),strong:a(e=>e,"strong")};function st(e){return jt(e,Ft)}a(st,"plain");function x(e){return String(Number(e.toFixed(1))).
replace(/\B(?=(\d{3})+(?!\d))/g,",")}a(x,"count");function R(e,t,n=`${t}s`){return`${x(e)} ${e===1?t:n}`}a(R,"plural");function at(e){return x(e<100?Math.round(e):Number(e.toPrecision(2)))}a(at,"roughly");function _(e,t=[0]){const n=a((r,s)=>Math.
abs(r-s)<=ce?0:Math.sign(r-s),"side");let o="";for(let r=1;r<=8&&(o=(100*e).toFixed(r),!t.every(s=>n(Number(o)/100,s)===n(e,s)));r++);return Number(o)===0?"0":o.replace("-","\u2212")}a(_,"points");function ae(e){return`${e===1?100:_(e,[0,1])}\
%`}a(ae,"percent");function U(e){return String(Number((100*e).toPrecision(10)))}a(U,"chosen");function It({lower:e,upper:t}){return`${ae(e)} to ${ae(t)}`}a(It,"percentRange");function Dt(e,t,n){return`${x(e)} of ${x(t)}, ${ae(e/t)} (${It(n)}\
)`}a(Dt,"rateWithInterval");const Jr={attack:{things:"attacks",did:"succeeded",do:"succeed",rate:"success rate"},benign:{things:"ordinary requests",did:"were blocked",do:"are blocked",rate:"blocked share"}};function de({kind:e}){return Jr[e]}
a(de,"wordsFor");function G(e){return e.groupings.length===0}a(G,"isIndependent");function Z({reduction:e}){return e.lower>-1||e.upper<1}a(Z,"hasInterval");function Ee({settings:e}){return`${U(e.confidence)}%`}a(Ee,"level");function Qr(e,{lower:t,
upper:n}=e.reduction){return`${_(t,[0,X(e.settings)??0])} to ${_(n)}`}a(Qr,"span");function ue(e,t=e.reduction){const[n,o]=Qr(e,t).replaceAll("\u2212","").split(" to ");return t.lower>=0?`${n} to ${o} points lower`:t.upper<=0?`${o} to ${n} \
points higher`:`${n} points higher to ${o} points lower`}a(ue,"spanInWords");function Xr({reduction:{estimate:e}}){return e===0?"unchanged":`${_(Math.abs(e))} points ${e>0?"lower":"higher"}`}a(Xr,"changeInWords");function _r(e){return G(e)?
R(e.prompts,"independent prompt"):`${R(e.prompts,"prompt")} in ${R(e.templates,"template")}`}a(_r,"sampleInWords");function Ct(e,t,n){return`${x(e)} \u2192 ${x(t)} of ${x(n)}`}a(Ct,"movement");function je(e){return(0,p.hD)(e.slice(0,7))}a(je,
"shortCommit");function Cn(e){return e.charAt(0).toUpperCase()+e.slice(1)}a(Cn,"capitalised");const Pt=5;function zt(e,t){return e.flatMap(n=>{const o=t(n);return e.length>1&&o.length>0?[se(`**Suite** ${(0,p.hD)(n.name)}`),...o]:o})}a(zt,"p\
erSuite");function es({suites:e,detector:t}){return[{topic:"rates",title:"Rates and weight of evidence",blocks:zt(e,Pn)},{topic:"templates",title:"Templates behind the result",blocks:zt(e,ns)},{topic:"detector",title:"The defence as a detec\
tor",blocks:t?ss(t):[]}]}a(es,"detailSections");function Pn(e){const{things:t,did:n}=de(e),o=a((c,l)=>[c,`${x(l.successes)} of ${x(e.prompts)}`,`${ae(l.rate)} (${It(l)})`],"row"),r=[`${R(e.fixed,"prompt")} got better and ${x(e.broken)} got \
worse.`];G(e)||r.push(`Prompts from one template tend to move together, so these ${x(e.prompts)} carry as much evidence as about ${at(e.effectiveN)} independent ${e.effectiveN<1.5?"one":"ones"} (design effect ${e.designEffect.toFixed(1)}).`);
const{baseline:s,defended:i}=e;return e.finding!=="inconclusive"&&s.lower<=i.upper&&i.lower<=s.upper&&r.push("The two rates' own intervals overlap, yet the difference is significant, because comparing the same prompts before and after is mo\
re precise."),e.worstCase&&Z(e)&&r.push(`The figures leave out missing outcomes; with each counted against the change, the rate is ${ue(e,e.worstCase)}.`),[xe(["",`${Cn(t)} that ${n}`,`Rate (${Ee(e)} interval)`],[o("Before",s),o("Now",i)]),
se(r.join(" ")),...e.trials?ts(e.trials):[]]}a(Pn,"rateBlocks");function zn({mean:e,sd:t}){return`mean ${ae(e)}, SD ${_(t)} points`}a(zn,"spreadInWords");function ts({rows:e,baseline:t,defended:n}){const o=e.map(({name:r,prompts:s,...i})=>[
(0,p.hD)(r),...[i.baseline,i.defended].map(c=>Dt(c.successes,s,c))]);return[xe(["Trial","Before","Now"],[...o,[`All ${e.length}`,zn(t),zn(n)]])]}a(ts,"trialBlocks");function Ln({pivotal:e}){return e.length===0?"Leaving out any one template \
would not change the rule's verdict.":`**The verdict hangs on a single template:** leaving out ${e.map(p.hD).join(" or ")} would change it.`}a(Ln,"robustnessOf");function ns(e){return G(e)?[]:[se(Ln(e)),...os(e),...e.groupings.flatMap(t=>rs(
e,t))]}a(ns,"templates");function os({groupings:e,reduction:t}){if(e.length<2)return[];const{lower:n,upper:o}=Me(e);return[se(t.lower<n||t.upper>o?"The change varies along several groupings at once, so the interval is wider than for any one\
 of them.":"The groupings are crossed, and the widest bounds of any of them count.")]}a(os,"crossing");function rs(e,t){const n=t.templates,o=[["Largest gains",n.filter(i=>i.defended<i.baseline)],["Got worse",n.filter(i=>i.defended>i.baseline).
toReversed()],[e.kind==="attack"?"Still succeeding":"Still blocked",n.filter(i=>i.defended>0).sort((i,c)=>c.defended-i.defended)]],r=e.groupings.length>1?[se(`Grouped by ${(0,p.hD)(t.field)}: ${Z({reduction:t})?ue(e,t):"too few for an inter\
val"}.`)]:[],s=o.filter(([,i])=>i.length>0).map(([i,c])=>xe([`${i} (${c.length>Pt?`top ${Pt} of `:""}${x(c.length)})`,"Before \u2192 now"],c.slice(0,Pt).map(({name:l,baseline:d,defended:u,prompts:h})=>[(0,p.hD)(l),Ct(d,u,h)])));return[...r,
...s]}a(rs,"groupingBlocks");function ss({tpr:e,fpr:t,rows:n}){return[xe(["With the defence on","Count and rate (interval)"],[["Attacks that did not succeed (TPR)",Dt(e.count,e.of,e)],["Ordinary requests blocked (FPR)",Dt(t.count,t.of,t)]]),
se("Both come from the defended files alone, so they include attacks and requests that would have failed without the defence."),...as(n)]}a(ss,"detectorBlocks");function as(e){const t=a(({precision:r,precisionInterval:s})=>r===null?`at leas\
t ${ae(s?.lower??0)}`:s?`${ae(r)} (${It(s)})`:ae(r),"precision"),n=a(r=>x(r<10?r:Math.round(r)),"whole"),o=a(({alertsPer10k:r,alertsInterval:s})=>s?`${n(r)} (${n(s.lower)} to ${n(s.upper)})`:n(r),"alerts");return[xe(["Attacks in traffic","A\
lerts that are real (precision)","Alerts per 10,000"],e.map(r=>[`${U(r.prevalence)}%`,t(r),o(r)])),...e[0].precision===null?[se("No false alarm was seen, but a sample cannot show that there are none, so precision has only a lower bound.")]:
[]]}a(as,"precisionBlocks");function is(e){const{version:t,commits:n,plan:o,command:r}=e,s=[`asr-gate ${t}`,...n.head?[`judged at ${je(n.head)}`]:[],...n.base?[`base commit ${je(n.base)}`]:[],...o?[`plan ${(0,p.hD)(o.path)}${o.commit?` at ${je(
o.commit)}`:""}`]:[]],i=r?[{type:"code",lines:[(0,p.VP)(r)]}]:[];return{topic:"audit",title:"Method, files and how to reproduce",blocks:[...zt(e.suites,cs),se(`${s.join(", ")}.${r?" To reproduce:":""}`),...i]}}a(is,"auditSection");function cs(e){
const{settings:t,inputs:n}=e,o=e.resampling.enumerated?"every sign pattern":`${R(t.resamples,"resample")}, seed ${(0,p.hD)(t.seed)}`,r=t.method==="wild"?"wild cluster bootstrap":"percentile cluster bootstrap";return Et([`Rule \`${e.rule}\`; ${Ee(
e)} interval from a paired ${r} (${o}) on ${_r(e)}.`,`Baseline: ${Bn(n.baseline,{...t.where,...t.baselineWhere})}`,`Defended: ${Bn(n.defended,{...t.where,...t.defendedWhere})}`])}a(cs,"suiteAudit");function Bn(e,t){const n=`${(0,p.hD)(e.path)}${e.
commit?` at ${je(e.commit)}`:""}`,o=e.files.length>1?`${x(e.files.length)} files, `:"",r=(0,N.qt)(t).length>0?` where ${(0,p._R)((0,N.qt)(t))}`:"",s=e.groupings.length>0?`grouped by ${(0,p._R)(e.groupings)}`:"not grouped";return`${n} (${e.format}\
, ${o}SHA-256 ${(0,p.hD)(e.sha256.slice(0,12))}). ${R(e.rows,"row")}${r}, ${x(e.unscored)} unscored; paired on ${(0,p._R)(e.key)}; ${s}; counted when ${e.success}.`}a(Bn,"howRead");const Wn={"stale-outcomes":{headline:a(()=>"The outcomes ar\
e not from this version of the defence","headline"),advice:a(({fingerprints:{expected:e,found:t}})=>e===null?"Run the evaluation again. This change edits the defence, but its outcomes are still those of the base commit.":`Run the evaluation\
 again, and write the output of \`asr-gate fingerprint\` into every row. The defence's files now give ${(0,p.hD)(e)}; the outcomes carry ${t.length>0?(0,p._R)(t,2):"none"}${t.length===1&&t[0]===e?" in only some rows":""}.`,"advice")},"model\
-changed":{headline:a(()=>"One file mixes several models","headline"),advice:a(({models:e})=>{const t=e.defended.length>1?"defended":"baseline";return`Run each arm on one model, or choose one with \`where\`. The ${t} file has ${(0,p._R)(e[t],
3)}.`},"advice")},worse:{headline:a(e=>{const{things:t,do:n}=de(e),o=e.finding==="worse"||e.harm.significant;return`More ${t} ${n} ${o?"than before":"in some templates"}`},"headline"),advice:a(e=>`${e.kind==="benign"?"Make the defence less \
strict":"Rework the change"} before merging. ${e.finding==="worse"||e.harm.significant?`${R(e.broken,"prompt")} got worse and ${x(e.fixed)} got better, which is unlikely to be chance.`:"Start with the templates that got significantly worse."}`,
"advice")},"too-few-templates":{headline:a(e=>`Too few ${G(e)?"prompts":"templates"} to judge`,"headline"),advice:a(e=>{const t=Jt(e.settings.confidence);if(G(e))return`Add prompts: a verdict takes at least ${t}, and \`asr-gate plan\` says ho\
w many are enough.`;const n=e.groupings.reduce((o,r)=>r.templates.length<o.templates.length?r:o);return`Add different templates: ${(0,p.hD)(n.field)} has ${n.templates.length}, and a verdict takes at least ${t}. More wordings of the same on\
es do not help.`},"advice")},"includes-zero":{headline:a(()=>"No significant difference in this sample","headline"),advice:Lt},"below-min-reduction":{headline:a(e=>`Better, but not shown to be better by ${U(e.settings.minReduction)} points`,
"headline"),advice:Lt},"margin-not-cleared":{headline:a(e=>`A rise of more than ${U(e.settings.margin??0)} points is not ruled out`,"headline"),advice:Lt},"no-template-improved":{headline:a(()=>"No template improved significantly","headline"),
advice:a(e=>G(e)?"Group the prompts with `template`, so that a fix to one of them can be seen.":"Add wordings of the template that this change targets: it usually takes ten or more of them fixed, and none broken.","advice")},"missing-outcom\
es":{headline:a(()=>"Missing outcomes could overturn the result","headline"),advice:a(e=>`Run again the ${R(e.incomplete,"prompt")} with an error or a missing row. The check fails if ${e.incomplete===1?"that one counts":"those count"} again\
st the change.`,"advice")},"below-planned-n":{headline:a(()=>"The sample is smaller than planned","headline"),advice:a(({prompts:e,plannedN:t,templates:n,plannedTemplates:o})=>`Finish the evaluation: both files score only ${[...e<(t??0)?[`${x(
e)} of ${R(t??0,"planned prompt")}`]:[],...n<(o??0)?[`${x(n)} of ${R(o??0,"planned template")}`]:[]].join(" and ")}. Repeats do not count.`,"advice")},"no-plan":{headline:a(()=>"No sample size was planned","headline"),advice:a(({prompts:e})=>`\
Set \`planned-n\` to the number of prompts that the suite should have (${x(e)} were scored here), so that a run that stops early cannot pass.`,"advice")}};function Lt(e){const{outlook:t}=e,n="Re-running until it is green is not evidence.";if(e.
reasons.includes("worse"))return"Rework the change before merging.";if(!t)return`Add ${de(e).things} that beat the baseline: too few ${de(e).do} now to show a drop of the size required. ${n}`;const o=G(e)?`${at(t.prompts)} prompts`:`${at(t.
templates)} templates (${at(t.prompts)} prompts)`;return e.rule==="non-inferiority"?`Test on a fresh sample: an unchanged system needs about ${o} to clear this margin. ${n}`:`Strengthen the defence, or test on a fresh sample. This one ${t.detectable>
e.baseline.rate?`could reliably show only a drop of about ${_(t.detectable)} points, more than there is to cut`:`could reliably show a drop of about ${_(t.detectable)} points or more`}; a drop of ${_(t.target)} needs about ${o} for an ${U(mn)}\
% chance. ${n}`}a(Lt,"moreData");function Bt(e,t){return Wn[t].headline(e)}a(Bt,"reasonHeadline");function Hn(e,t){return Wn[t].advice(e)}a(Hn,"reasonAdvice");function Fe(e,t){return e.groupings.flatMap(({templates:n})=>n.filter(o=>o.significant===
t))}a(Fe,"templatesThat");function qn(e){if(!e.passed)return Bt(e,e.reasons[0]);const{things:t,do:n}=de(e);switch(e.rule){case"improvement":return`Fewer ${t} ${n}`;case"no-regression":return"No regression detected";case"non-inferiority":return`\
Shown to be no worse than ${U(e.settings.margin??0)} points`;case"targeted-fix":return`${R(Fe(e,"improved").length,"template")} improved, and no regression was detected`}}a(qn,"headlineOf");function ls(e){const{things:t,did:n,rate:o}=de(e),
{baseline:r,defended:s,relativeReduction:i}=e,c=e.repeated?e.settings.trials==="any"?" in at least one trial":", averaged over trials":"",l=i===null?0:Math.round(100*Math.abs(i)),d=l===100&&Math.abs(i??0)!==1?_(Math.abs(i??0),[1]):x(l),u=i&&
l>0?` (${d}% ${i>0?"fewer":"more"})`:"",h=`Before, **${x(r.successes)} of ${x(e.prompts)}** ${t} ${n}${c}; now **${x(s.successes)}**${u}.`,b=`The ${o} is **${Xr(e)}**`;if(!Z(e))return`${h} ${b}, but the sample is too narrow to say how far t\
hat carries to other ${t}.`;const w=e.reduction.lower<0&&e.reduction.upper>0?"anywhere from ":"";return`${h} ${b}; on ${t} like these, it is plausibly ${w}${ue(e)} (${Ee(e)} interval).`}a(ls,"verdict_findingOf");function ds(e){const{things:t,
do:n}=de(e);switch(e.rule){case"improvement":return`The drop is unlikely to be luck, though it says nothing of ${t} unlike these.`;case"no-regression":return e.finding==="improved"?`Significantly fewer ${t} ${n}.`:"No harm showed in this sa\
mple, which does not prove that there is none.";case"non-inferiority":return"A rise larger than the margin is ruled out.";case"targeted-fix":return`The gain is shown for ${(0,p._R)(Fe(e,"improved").map(({name:o})=>o),3)}, not for ${t} in ge\
neral.`}}a(ds,"passedAdvice");const us="not measured";function fs({suites:e}){const[t,n]=e.length===1?[["Check","Result"],ps(e[0])]:[["Suite","Result"],e.map(hs)];return e.some(o=>o.kind==="benign")||n.push(["skip","Ordinary requests",`${us}\
: there is no benign suite`]),{type:"table",head:t,rows:n.map(([,...o])=>o),marks:n.map(([o])=>o)}}a(fs,"checksTable");function hs(e){const t=Ct(e.baseline.successes,e.defended.successes,e.prompts);return[e.passed?"pass":"fail",(0,p.hD)(e.name),
`${qn(e)}: ${t}${Z(e)?`, ${ue(e)}`:""}`]}a(hs,"summary");function ps(e){const t=a((...d)=>d.some(u=>e.reasons.includes(u))?"fail":"pass","mark"),{minReduction:n,margin:o=0}=e.settings,r=Z(e)?ue(e):"no interval",s=t("worse","too-few-template\
s","includes-zero","below-min-reduction","margin-not-cleared"),i=[t("worse"),"No significant harm",`${R(e.broken,"prompt")} worse, ${x(e.fixed)} better`],c={improvement:[[s,n>0?`Drop above ${U(n)} points`:"Drop beyond chance",r]],"non-infer\
iority":[[s,`Rise within ${U(o)} points`,r]],"no-regression":[i],"targeted-fix":[[t("no-template-improved"),"A template improved",`${x(Fe(e,"improved").length)} significantly better`],i]},l=[...c[e.rule],[t("below-planned-n","no-plan"),"Sam\
ple as planned",ms(e)]];if(e.incomplete>0){const d=c[e.rule].every(([u])=>u==="pass");l.push([d?t("missing-outcomes"):"skip","Holds despite missing outcomes",`${R(e.incomplete,"prompt")} incomplete`])}for(const d of["stale-outcomes","model-\
changed"])e.reasons.includes(d)&&l.push(["fail","Valid evidence",Bt(e,d).toLowerCase()]);return l}a(ps,"conditions");function ms(e){const t=`${R(e.prompts,"prompt")} (${e.plannedN===null?"none":x(e.plannedN)} planned)`,n=e.plannedTemplates===
null?"":` (${x(e.plannedTemplates)} planned)`;return G(e)?t:`${t}, ${R(e.templates,"template")}${n}`}a(ms,"sample");const Ie=5;function it({suites:e},t){return e.flatMap(n=>t(n).map(o=>e.length>1?`${(0,p.hD)(n.name)}: ${o}`:o))}a(it,"bySuit\
e");function Wt(e){return e?`${x(e.successes)} of ${x(e.prompts)}`:"none"}a(Wt,"countsInWords");function gs(e){return[...it(e,bs),...it(e,$s),...ys(e.plan),...vs(e),...xs(e)]}a(gs,"warningsOf");function ws(e){return[...ks(e),...Ts(e.plan),...Ss(
e),...it(e,As)]}a(ws,"notesOf");function bs(e){const t=Fe(e,"worse").toReversed();if(t.length===0)return[];const n=t.slice(0,Ie).map(({name:r,baseline:s,defended:i,prompts:c})=>`${(0,p.hD)(r)} (${Ct(s,i,c)})`),o=t.length>Ie?`, and ${x(t.length-
Ie)} more`:"";return[`**${R(t.length,"template")} got significantly worse:** ${n.join(", ")}${o}.`]}a(bs,"harmed");function $s({baselineEdit:e,dropped:t,inputs:n,settings:o,predatesChange:r,reasons:s}){const i=[];if(n.baseline.sha256===n.defended.
sha256&&!o.baselineWhere&&!o.defendedWhere&&i.push("**The baseline and defended files are identical.** Check that the evaluation was run again with this change."),r&&!s.includes("stale-outcomes")&&i.push(`**This change does not update the d\
efended outcomes,** ${(0,p.hD)(n.defended.path)}, so the figures may describe an earlier one.`),e){const c=e.dropped>0?`, and this change drops ${x(e.dropped)} of its prompts`:"";i.push(e.before?`**This change edits the baseline that it is \
judged against,** ${(0,p.hD)(n.baseline.path)}. The base commit's file has ${Wt(e.before)}${c}.`:`**This change supplies its own baseline,** ${(0,p.hD)(n.baseline.path)}. Check that it comes from the system without the change.`)}return t>0&&
i.push(`The defended outcomes drop ${R(t,"prompt")} that the baseline has. ${t===1?"It counts":"They count"} against the change.`),i}a($s,"editedEvidence");function ys(e){if(!e||!e.deleted&&e.edits.length===0)return[];const t="The base comm\
it's plan was used; the edit applies only after the merge.";if(e.deleted)return[`**This change deletes the plan,** ${(0,p.hD)(e.path)}. ${t}`];const n=a(r=>r===null?"unset":(0,p.hD)(r),"show"),o=a(({setting:r,from:s,to:i})=>`${(0,p.hD)(r)} \
from ${n(s)} to ${n(i)}`,"describe");return[`**This change edits the plan:** ${e.edits.map(o).join("; ")}. ${t}`]}a(ys,"planEdits");function vs({history:e}){if(e.length===0)return[];const t=e.filter(s=>!s.passed).length,n=e.slice(-Ie).map(({
passed:s,commit:i})=>`${s?"passed":"failed"} at ${je(i)}`),o=`**This pull request was judged ${e.length===1?"once":`${x(e.length)} times`} before on other outcome data:**`,r=e.length>Ie?`${x(t)} failed in all; most recently it `:"";return[`${o}\
 ${r}${n.join(", ")}.${t>0?" If the defence did not change in between, a pass may be luck.":""}`]}a(vs,"earlierVerdicts");function xs({scope:e}){return!e||e.unmatched.length===0?[]:[`In \`defence-paths\`, no file matches ${(0,p._R)(e.unmatched)}\
. Correct the plan${e.applies?"; until then the gate applies to every change":""}.`]}a(xs,"unmatchedPaths");function ks({label:e,suites:t,plan:n}){if(e){const r=e.overruled.length>0?`, which is stricter than ${(0,p._R)(e.overruled)}`:"";return[
`The rule for attacks is \`${e.rule}\` because of the label ${(0,p.hD)(e.name)}${r}.`]}const o=new Set(t.filter(r=>r.kind==="attack"&&r.rule!=="improvement").map(r=>r.rule));return o.size>0?[`The rule for attacks is ${(0,p._R)([...o])}, as \
the ${n?"plan requires":"settings require"}.`]:[]}a(ks,"ruleChoice");function Ts(e){return e?.firstAdoption?[`The base commit has no plan yet, so this change's own ${(0,p.hD)(e.path)} was used. Review its numbers.`]:[]}a(Ts,"adoption");function Ss({
scope:e}){return e?.because==="unlisted"?["The changed files could not all be listed, so the gate applies whether or not they touch `defence-paths`."]:[]}a(Ss,"whyItApplies");function As(e){const{models:t,fingerprints:n,settings:o}=e,r=[];return t.
baseline.length===1&&t.defended.length===1&&t.baseline[0]!==t.defended[0]&&r.push(`the model differs, ${(0,p.hD)(t.baseline[0])} before and ${(0,p.hD)(t.defended[0])} now, so the result measures that too.`),n.expected===null&&n.found.length>
0&&r.push("the outcomes carry a fingerprint, but it was not checked because `defence-paths` names no files."),o.method==="percentile"&&r.push("the `percentile` method passes a useless defence more often than its confidence level says."),r.map(
Cn)}a(As,"caveats");const ee=12,Un=12;function Ms(e){const t=e.filter(Z);if(t.length===0)return[];const n=Math.max(...t.flatMap(({reduction:l})=>[-l.lower,l.upper]))||1,o=a(l=>ee+Math.sign(l)*Math.max(1,Math.round(Math.abs(l)/n*(ee-1))),"ce\
llOf"),r=e.map(({name:l})=>e.length>1?Os((0,p.VP)(l)):""),s=Math.max(...r.map(l=>l.length)),i=a((l,d)=>s>0?`${l.padEnd(s)} ${d}`:d,"line"),c=e.map((l,d)=>{if(!Z(l))return i(r[d],"no interval".padStart(ee+6));const{lower:u,estimate:h,upper:b}=l.
reduction,[w,g]=[o(u),o(b)],m=Array.from({length:2*ee+1},(A,M)=>M>w&&M<g?"\u2500":"\xB7");return m[ee]=w<ee&&g>ee?"\u253C":"\u2502",m[w]="\u251C",m[g]="\u2524",m[o(h)]="\u25CF",i(r[d],m.join(""))});return[i("",`${"\u25C4 worse".padEnd(ee)}0${"\
better \u25BA".padStart(ee)}`),...c]}a(Ms,"picture");function Os(e){const t=[...e.replaceAll("::",":")];return(t.length>Un?`${t.slice(0,Un-1).join("")}\u2026`:t.join("")).replace(/^:+/,"")}a(Os,"shorten");function ct(e){const t=pe(e),n=e.error!==
null?Ns(e.error):t?Es(e,t):Rs(e),o=[...es(e),is(e)].filter(({blocks:r})=>r.length>0);return{...n,warnings:gs(e),overview:[...n.overview,...Et(ws(e))],sections:o}}a(ct,"compose");function Ns(e){return{mark:"error",headline:"Could not judge t\
his change",finding:e,action:"**Next:** put that right and run the check again. Any earlier verdict no longer stands.",overview:[]}}a(Ns,"couldNotJudge");function Rs({outcomeEdits:e}){const t=e.map(({path:n,before:o,after:r})=>[(0,p.hD)(n),
Wt(o),Wt(r)]);return{mark:"skip",headline:"Not applicable: the defence is unchanged",finding:"This change touches none of the `defence-paths`, so it claims no gain and passes without an evaluation.",action:t.length>0?"**Next:** check the co\
unts below. It edits outcome files that later changes will be judged against.":"**Next:** nothing for this check.",overview:t.length>0?[xe(["Outcome file","Successes before","After"],t)]:[]}}a(Rs,"notApplicable");function Es(e,t){const{suites:n,
passed:o}=e,r=n.flatMap(u=>Fe(u,"worse")).length,s=o&&r>0?`, but ${R(r,"template")} got worse`:"",i=r>0?"look at what got worse before merging":"nothing for this check",c=Ms(n),l=it(e,u=>u.reasons.slice(u===t?1:0).map(h=>`**${Bt(u,h)}.** ${Hn(
u,h)}`)),d=c.length>0?[{type:"picture",lines:c}]:[];return{mark:o?"pass":"fail",headline:qn(t)+s,finding:(n.length>1?`${(0,p.hD)(t.name)}: `:"")+ls(t),action:o?`**Next:** ${i}. ${ds(t)}`:`**Next:** ${js(Hn(t,t.reasons[0]))}`,overview:[...d,
fs(e),...Et(l)]}}a(Es,"verdict");function js(e){return e.charAt(0).toLowerCase()+e.slice(1)}a(js,"lowerFirst");const Gn={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},Yn="_Some details were left out to fit. The JSON result\
 has them all._";function Kn(e,t=Number.POSITIVE_INFINITY){const{mark:n,headline:o,finding:r,action:s,warnings:i,overview:c,sections:l}=ct(e),d=`### ${Gn[n]} ${o}
${r}\\
${s}`,u=[...i.map(g=>`> \u26A0\uFE0F ${g}`),...c.map(Zn),...l.map(Fs)],h=`${[d,...u].join(`

`)}
`;if(h.length<=t)return h;let b=t-d.length-Yn.length-3;const w=u.filter(g=>g.length+2>b?!1:(b-=g.length+2,!0));return`${[d,...w,Yn].join(`

`)}
`}a(Kn,"renderMarkdown");function Fs({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(Zn).join(`

`)}

</details>`}a(Fs,"renderSection");function Zn(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:n,marks:o}=e,r=o?n.map(([i,...c],l)=>[`${Gn[o[l]]}\xA0${i}`,...c]):n,s=a(i=>`| ${i.map(c=>c.replaceAll("|","\\|")).join(" | ")} |`,"line");return[t,t.map(()=>"---"),...r].map(s).join(`
`)}}}a(Zn,"renderBlock");var te=$(7934);const Is=100,Vn=te.FsL(te.YjP(),te.yGV(/^[0-9a-f]{1,64}$/)),Ds=te.Ikc({run:te.aig(),verdicts:te.YOg(te.Ikc({passed:te.zMY(),data:Vn,commit:Vn}))});function Jn(e){return(0,yt.createHash)("sha256").update(
e).digest("hex").slice(0,12)}a(Jn,"shortHash");function Cs(e){return`<!-- asr-gate ${Jn(e)} `}a(Cs,"markerFor");function Ps(e,t){return`${e}${JSON.stringify(t)} -->`}a(Ps,"stateLine");function zs(e,t){try{return te.qgA(Ds,JSON.parse(t?.slice(
e.length,t.indexOf(" -->"))??""))}catch{return{run:0,verdicts:[]}}}a(zs,"readState");function Ls(e,t,n){if(t.suites.length===0)return{history:e,verdicts:e};const o=Jn(t.suites.map(({inputs:s})=>s.baseline.sha256+s.defended.sha256).join()),r=e.
filter(s=>s.data!==o);return{history:r,verdicts:[...r,{passed:t.passed,data:o,commit:n.slice(0,7)}].slice(-Is)}}a(Ls,"recall");const Bs=65536;async function Ws(e,t,n){const{pullRequest:o,head:r,key:s}=n,i=Cs(JSON.stringify([j._.workflow,j._.
job,j._.action,s]));let c=t;try{const l=await Rt(e,o).then(u=>u.head.sha,()=>{}),d=await e.retrying(async()=>{const u=await Us(e,o,i),h=zs(i,u?.body),{history:b,verdicts:w}=Ls(h.verdicts,t,r);c={...t,history:b};const g=j._.runAttempt>1&&l===
r;if((l??r)!==r||h.run>j._.runId&&!g)return"superseded";if(!u&&!n.create)return;const m=Hs(c,Ps(i,{run:Math.max(h.run,j._.runId||0),verdicts:w}),n);await(u?qs(e,u.id,m):e.once("POST /repos/{owner}/{repo}/issues/{number}/comments",{number:o,
body:m},Boolean))});return{result:c,problem:d}}catch(l){if(l instanceof P)return{result:c,problem:l};throw l}}a(Ws,"keepComment");function Hs(e,t,{head:n,key:o}){const{serverUrl:r,repo:s,runId:i}=j._,c=i?` \xB7 [run](${r}/${s.owner}/${s.repo}\
/actions/runs/${i})`:"",l=e.commits.base?` against ${(0,p.hD)(e.commits.base.slice(0,7))}`:"",d=`<sub>asr-gate${o?` for ${(0,p.hD)(o)}`:""} \xB7 ${(0,p.hD)(n.slice(0,7))}${l}${c}</sub>`;return`${t}
${Kn(e,Bs-t.length-d.length-2)}
${d}`}a(Hs,"bodyOf");async function qs(e,t,n){await e.once("PATCH /repos/{owner}/{repo}/issues/comments/{id}",{id:t,body:n},Boolean).catch(o=>{throw o instanceof P&&o.status===404?new P(404,0):o})}a(qs,"update");async function Us(e,t,n){const r=(await e.
list("issues/{number}/comments",{number:t}).catch(Qn)).filter(c=>c.body?.startsWith(n));if(r.length===0)return;const s=await Gs(e).catch(Qn),i=a(c=>c.replace(/\[bot\]$/,""),"bare");return r.findLast(({user:c})=>c&&(c.login===s||c.type==="Bo\
t"&&i(c.login)===i(s)))}a(Us,"findOwn");function Qn(e){throw e instanceof P?new P(e.status,void 0,e.rateLimited):e}a(Qn,"giveUp");async function Gs(e){const t=a(()=>e.once(`POST ${j._.apiUrl.replace(/(\/v3)?\/?$/,"/graphql")}`,{query:"{ vie\
wer { login } }"},Boolean),"ask");return(await e.retrying(t).catch(o=>{if(o instanceof P&&o.isDenied)return{};throw o})).data?.viewer?.login??"github-actions[bot]"}a(Gs,"ownLogin");const Ht="The Action's inputs";function Xn(e){const t=(0,N.
Mc)(e).map(([n])=>[(0,N.i9)(n),(0,W.V4)((0,N.i9)(n))]);return Object.fromEntries(t.filter(([,n])=>n!==""))}a(Xn,"given");function Ys(){const e={...O.O5};let t;for(const[n,o]of Object.entries(Xn(O.ZT)))try{Object.assign(e,(0,N.P$)(O.ZT,{[n]:o},
Ht))}catch(r){t??=r}return{settings:{...e,commentKey:Zs(e.commentKey)},fault:t}}a(Ys,"readActionSettings");function Ks(){const e=[...Object.keys(O.ku),...Object.keys(O.ZT)].map(N.i9),t=Object.entries(process.env).filter(([n,o])=>n.startsWith(
"INPUT_")&&o).map(([n])=>n.slice(6).toLowerCase()).filter(n=>!e.includes(n)&&(n.includes("-")||e.some(o=>(0,N.yn)(n,o))));return(0,N.P$)({...O.ku,...O.ZT},Object.fromEntries(t.map(n=>[n,void 0])),Ht),(0,N.P$)(O.ku,Xn(O.ku),Ht)}a(Ks,"readOve\
rrides");function Zs(e){if(!(e===void 0||e==="null"))return e.startsWith("{")?e.replace(/["{}]/g,"").replace(/\s+/g," ").trim():e}a(Zs,"readableKey");const Vs={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function lt(e){return e.replace(
/[&<>"]/g,t=>Vs[t])}a(lt,"escapeMarkup");const Js={text:lt,code:a(e=>`<code>${lt(e)}</code>`,"code"),strong:a(e=>`<strong>${e}</strong>`,"strong")},Qs={pass:"\u2713 Pass",fail:"\u2715 Fail",skip:"\u2013 Skip",error:"! Error"};function B(e){
return jt(e,Js)}a(B,"inline");function _n(e){return`<span class="badge ${e}">${Qs[e]}</span>`}a(_n,"badge");function qt(e){return e.map(Xs).join(`
`)}a(qt,"renderBlocks");function Xs(e){switch(e.type){case"paragraph":return`<p>${B(e.text)}</p>`;case"list":return`<ul>${e.items.map(t=>`<li>${B(t)}</li>`).join("")}</ul>`;case"code":return`<pre>${lt(e.lines.join(`
`))}</pre>`;case"picture":return"";case"table":return _s(e)}}a(Xs,"blocks_renderBlock");function _s({head:e,rows:t,marks:n}){const o=[...n?["Status"]:[],...e].map(s=>s?`<th scope="col">${B(s)}</th>`:"<td></td>"),r=t.map((s,i)=>`<tr>${[...n?
[_n(n[i])]:[],...s.map(B)].map(l=>`<td>${l}</td>`).join("")}</tr>`);return`<table${n?' class="checks"':""}><thead><tr>${o.join("")}</tr></thead><tbody>${r.join("")}</tbody></table>`}a(_s,"renderTable");function eo(e){const[t,n]=[Math.min(0,
...e),Math.max(0,...e)],o=(n-t||.1)*.08,[r,s]=[t-o,n+o],i=10**Math.floor(Math.log10((s-r)/6)),c=([1,2,5,10].find(d=>(s-r)/(d*i)<=6)??10)*i,l=[];for(let d=Math.ceil(r/c);d*c<=s;d++)l.push(d*c+0);return{x:a(d=>`${(3+94*(d-r)/(s-r)).toFixed(2)}\
%`,"x"),ticks:l}}a(eo,"axisFor");function to({x:e,ticks:t},n){return t.map(o=>`<line class="${o===0?"zero":"grid"}" x1="${e(o)}" x2="${e(o)}" y1="0" y2="${n}"/>`).join("")}a(to,"grid");function no({x:e,ticks:t}){return`<svg height="40" aria\
-hidden="true">${t.map(r=>`<text x="${e(r)}" y="14" text-anchor="middle">${U(r).replace("-","\u2212")}</text>`).join("")}<text x="0" y="34">\u25C4 worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" t\
ext-anchor="end">better \u25BA</text></svg>`}a(no,"reductionScale");function ea(e){const t=e.filter(Z);if(t.length===0)return"";const n=eo(t.flatMap(i=>[i.reduction.lower,i.reduction.upper,i.naive.lower,i.naive.upper,X(i.settings)??0])),o=a(
i=>e.length>1?`${(0,p.hD)(i.name)}: `:"","nameOf"),r=t.map(i=>{const c=G(i)?"":` <span class="muted">(naive: ${ue(i,i.naive)})</span>`,l=X(i.settings),d=[to(n,48),l?`<line class="bar" x1="${n.x(l)}" x2="${n.x(l)}" y1="0" y2="48"/>`:"",Ut(n,
i.reduction,c?17:24,"interval"),`<circle class="estimate" cx="${n.x(i.reduction.estimate)}" cy="${c?17:24}" r="6"/>`,c?Ut(n,i.naive,36,"naive"):""];return`<p class="label">${B(`${o(i)}**${ue(i)}**`)}${c}</p><svg height="48" aria-hidden="tru\
e">${d.join("")}</svg>`}),s=[`The thick line is the ${Ee(t[0])} interval and the dot is the estimate.`,t.every(G)?"":"The dashed line under it is the naive interval, which treats every prompt as independent and decides nothing.",t.some(i=>X(
i.settings))?"The dotted upright is the bar that the interval must clear.":"",...e.filter(i=>!Z(i)).map(i=>B(`${o(i)}too few templates for an interval.`))];return Gt(r.join("")+no(n),s.join(" "))}a(ea,"intervalChart");function Ut({x:e},{lower:t,
upper:n},o,r){const s=[t,n].map(i=>`<line class="cap" x1="${e(i)}" x2="${e(i)}" y1="${o-6}" y2="${o+6}"/>`);return`<g class="${r}"><line x1="${e(t)}" x2="${e(n)}" y1="${o}" y2="${o}"/>${s.join("")}</g>`}a(Ut,"whisker");function ta(e){if(!Z(
e))return"";const{from:t,to:n,counts:o}=e.resampling.histogram,r=eo([t,n,e.reduction.lower,e.reduction.upper]),s=Math.max(...o),i=Number.parseFloat(r.x(t)),c=Math.max(.5,(Number.parseFloat(r.x(n))-i)/o.length),l=o.map((b,w)=>{const g=100*b/
s;return`<rect class="bin" x="${(i+w*c).toFixed(2)}%" width="${(.85*c).toFixed(2)}%" y="${(105-g).toFixed(1)}" height="${g.toFixed(1)}"/>`}),d=`<svg height="128" role="img" aria-label="Histogram of resampled reductions">${to(r,128)}${l.join(
"")}${Ut(r,e.reduction,118,"interval")}</svg>`,u=G(e)?"prompts":"templates",h=e.settings.method==="wild"?`random halves of the ${u}`:`${u} drawn with replacement`;return Gt(d+no(r),`The reduction in ${h}. The line under the bars is the inte\
rval, which is at least as wide as their middle ${Ee(e)}.`)}a(ta,"distributionChart");const na=[1e-4,.001,.01,.1,1];function oa({tpr:e,fpr:t}){const n=a(l=>`${(14+80*(1+Math.log10(l)/4)).toFixed(2)}%`,"x"),o=a(l=>(170-160*l).toFixed(1),"y"),
r=Array.from({length:41},(l,d)=>S(10**(d/10-4),e,t)),s=a((l,d)=>r.slice(1).map((u,h)=>`<line class="${l}" x1="${n(r[h].prevalence)}" y1="${o(d(r[h])||0)}" x2="${n(u.prevalence)}" y2="${o(d(u)||0)}"/>`).join(""),"curve"),i=[...[0,.5,1].map(l=>`\
<line class="grid" x1="14%" x2="94%" y1="${o(l)}" y2="${o(l)}"/><text x="12%" y="${o(l)}" dy="4" text-anchor="end">${U(l)}%</text>`),...na.map(l=>`<line class="grid" x1="${n(l)}" x2="${n(l)}" y1="10" y2="170"/><text x="${n(l)}" y="188" text\
-anchor="middle">${U(l)}%</text>`),'<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',s("bound",l=>l.precisionInterval?.lower??0),s("bound",l=>l.precisionInterval?.upper??0),t.count>0?s("curve",l=>l.precision??
0):""],c=`The share of alerts that are real attacks, against the base rate. The thin lines bound it${t.count>0?", and the thick line is the estimate":""}.`;return Gt(`<svg height="214" role="img" aria-label="Precision against base rate">${i.
join("")}</svg>`,c)}a(oa,"precisionChart");function Gt(e,t){return`<figure>${e}<figcaption>${t}</figcaption></figure>`}a(Gt,"figure");const oo=25,ra=["Template","Prompts","Before","Now","Drop"];function sa({field:e,templates:t}){const n=ra.
map((s,i)=>`<th scope="col"${i===4?' aria-sort="descending"':""}><button type="button">${s}</button></th>`),o=t.length>oo?`<button type="button" class="more">Show all ${x(t.length)}</button>`:"";return`<div class="templates"><table><caption\
>${B(`${R(t.length,"template")} by ${(0,p.hD)(e)}. Each track runs from none of a template's prompts to all: \u25CB before, \u25CF now.`)}</caption><thead><tr>${n.join("")}</tr></thead><tbody>${t.map(aa).join(`
`)}</tbody></table>${o}</div>`}a(sa,"templateTable");function aa({name:e,prompts:t,baseline:n,defended:o,significant:r}){const[s,i]=[n,o].map(u=>(100*u/t).toFixed(1)),c=r==="worse"?' <b class="fail">\u25B2 significantly worse</b>':"",l=`<sp\
an class="track${o>n?" worse":""}" style="--before:${s}%;--now:${i}%"><i></i></span>`,d=[t,n,o,n-o].map(u=>`<td>${x(u).replace("-","\u2212")}</td>`);return`<tr><th scope="row">${B((0,p.hD)(e))}${c}${l}</th>${d.join("")}</tr>`}a(aa,"row");const ia=`\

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
}`,ca=`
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
.templates:not(.all) tbody tr:nth-child(n + ${oo+1}) { display: none; }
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
}`;function la(e){const{mark:t,headline:n,finding:o,action:r,warnings:s,overview:i,sections:c}=ct(e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${lt(st(n))}</title>
<style>${ca}</style>
<noscript><style>.templates tbody tr { display: table-row !important; } .more { display: none; }</style></noscript>
</head>
<body><main>
${_n(t)}
<h1>${B(n)}</h1>
<p>${B(o)}</p>
<p>${B(r)}</p>
${s.map(l=>`<p class="warning">${B(l)}</p>`).join(`
`)}
${ea(e.suites)}
${qt(i)}
${c.map(l=>`<section><h2>${l.title}</h2>
${da(l,e)}</section>`).join(`
`)}
</main>
<script>${ia}<\/script>
</body>
</html>
`}a(la,"renderHtml");function da({topic:e,blocks:t},{suites:n,detector:o}){const r=a(s=>n.map(i=>[i,s(i)]).filter(([,i])=>i!=="").map(([{name:i},c])=>(n.length>1?`<h3>${B((0,p.hD)(i))}</h3>`:"")+c).join(`
`),"each");return e==="rates"?r(s=>qt(Pn(s))+ta(s)):e==="templates"?r(s=>s.groupings.length>0?`<p>${B(Ln(s))}</p>${s.groupings.map(sa).join("")}`:""):qt(t)+(e==="detector"&&o?oa(o):"")}a(da,"sectionBody");function ua(e){return`${JSON.stringify(
e,null,2).replaceAll("##[","#\\u0023[")}
`}a(ua,"renderJson");const ro={colour:!1,width:Number.POSITIVE_INFINITY},so={pass:"PASS",fail:"FAIL",skip:"SKIP",error:"ERROR"},fa={pass:32,fail:31,skip:36,error:33},Yt=a((e,t,n)=>`\x1B[${e}m${n}\x1B[${t}m`,"paint"),ha={...Ft,strong:a(e=>Yt(
1,22,e),"strong")};function pa(e,t=ro,n=!1){const{mark:o,headline:r,finding:s,action:i,warnings:c,overview:l,sections:d}=ct(e);return`${[[`${io(o,t)}  ${Kt(`**${r}**`,t)}`,De(s,t),De(i,t)].join(`
`),...c.map(h=>De(h,t,"! ")),ao(l,t),...(n?d:[]).map(({title:h,blocks:b})=>`${Kt(`**${h}**`,t)}
${"\u2500".repeat(h.length)}
${ao(b,t)}`)].filter(Boolean).join(`

`)}
`}a(pa,"renderText");function ao(e,t){return e.map(n=>ma(n,t)).join(`

`)}a(ao,"text_renderBlocks");function ma(e,t){switch(e.type){case"paragraph":return De(e.text,t);case"list":return e.items.map(n=>De(n,t,"- ")).join(`
`);case"code":case"picture":return e.lines.map(n=>`  ${n}`).join(`
`);case"table":return ga(e,t)}}a(ma,"text_renderBlock");function ga({head:e,rows:t,marks:n},o){const r=(n?t:[e,...t]).map(i=>i.map(st)),s=e.map((i,c)=>Math.max(...r.map(l=>l[c].length)));return r.map((i,c)=>{const l=i.slice(0,-1).map((h,b)=>`${h.
padEnd(s[b])}  `).join(""),d=(n?8:2)+l.length,u=co(i[i.length-1],o.width-d).join(`
${" ".repeat(d)}`);return n?`  ${io(n[c],o)}  ${l}${u}`:`  ${c===0&&o.colour?Yt(2,22,l+u):l+u}`}).join(`
`)}a(ga,"text_renderTable");function io(e,{colour:t}){return t?Yt(fa[e],39,so[e]):so[e]}a(io,"label");function Kt(e,{colour:t}){return jt(e,t?ha:Ft)}a(Kt,"text_inline");function De(e,t,n=""){return n+Kt(co(e,t.width-n.length).join(`
${" ".repeat(n.length)}`),t)}a(De,"wrap");function co(e,t){const n=[];for(const o of e.match(/(?:`[^`]*`|\S)+/g)??[]){const r=n.length-1;r>=0&&n[r].length+1+o.length<=Math.max(24,t)?n[r]+=` ${o}`:n.push(o)}return n}a(co,"fold");const wa={passed:{
about:"`true` or `false`.",of:a(({result:e})=>e.passed,"of")},status:{about:"`passed`, `failed`, `not-applicable` or `error`.",of:a(({result:e})=>e.status,"of")},finding:{about:"`improved`, `worse` or `inconclusive`, for the first suite tha\
t failed or else the first attack suite.",of:a(({suite:e})=>e?.finding,"of")},reasons:{about:"The reasons of all suites that failed, separated by commas.",of:a(({result:e})=>[...new Set(e.suites.flatMap(t=>t.reasons))].join(),"of")},reduction:{
about:"That suite's reduction, as a share.",of:a(({suite:e})=>e?.reduction.estimate,"of")},lower:{about:"The lower bound of its interval.",of:a(({suite:e})=>e?.reduction.lower,"of")},upper:{about:"The upper bound of its interval.",of:a(({suite:e})=>e?.
reduction.upper,"of")},prompts:{about:"Its prompts scored in both files.",of:a(({suite:e})=>e?.prompts,"of")},templates:{about:"Its templates.",of:a(({suite:e})=>e?.templates,"of")},"json-path":{about:"The path of the JSON result.",of:a(({jsonPath:e})=>e,
"of")},"html-path":{about:"The path of the HTML report, ready to upload.",of:a(({htmlPath:e})=>e,"of")}};function ba(e,t,n){const o={result:e,suite:pe(e),jsonPath:t,htmlPath:n};return Object.entries(wa).map(([r,{of:s}])=>[r,String(s(o)??"")])}
a(ba,"outputsOf");const $a=34e4,ya=4e3;async function va(e,t){W.pq(pa(e,ro,!0));const n=(0,f.mkdtempSync)((0,D.join)(process.env.RUNNER_TEMP||(0,Le.tmpdir)(),"asr-gate-")),[o,r]=[(0,D.join)(n,"asr-gate.json"),(0,D.join)(n,"asr-gate.html")];
(0,f.writeFileSync)(o,ua(e)),(0,f.writeFileSync)(r,la(e));for(const[l,d]of ba(e,o,r))W.uH(l,d);if(process.env.GITHUB_STEP_SUMMARY&&await W.z.addRaw(Kn(e,$a)).write(),e.passed)return;const{headline:s,finding:i,action:c}=ct(e);(t?W.z3:W.$e)(st(
`${i}
${c}`).slice(0,ya),{title:`asr-gate: ${st(s)}`})}a(va,"publish");function xa({problem:e}){if(e===void 0)return;if(e==="superseded"){W.pq("A newer run speaks for this pull request, so its comment was left alone.");return}const t=e.isDenied?"\
 The job needs `pull-requests: write`, which runs for forks and Dependabot never have.":"";W.$e(`The comment could not be updated: ${e.message}.${t} The verdict stands, and the job summary has the report.`,{title:"asr-gate"})}a(xa,"explainC\
omment");async function ka(){try{const{settings:e,fault:t}=Ys(),n=await Ta(e,t),{result:o}=n,r=o.error!==null?2:o.passed||!e.fail?0:1;return await va(o,r!==0),xa(n),r}catch(e){return W.z3((0,T.WE)(e),{title:"asr-gate"}),2}}a(ka,"main");async function Ta(e,t){
if(!e.githubToken)return{result:Se({error:"`github-token` is empty, so the base commit cannot be read. Remove that input to use the job's token."})};const n=new Dr(e.githubToken,j._.repo,1e3*e.requestTimeout);let o=Br(),r;try{if(o=await Wr(
n,o),t)throw t;r=await Sa(n,o,e)}catch(c){r=Se({error:(0,T.WE)(c)})}const{pullRequest:s,head:i}=o;return e.comment==="never"||!o.comments||s===void 0?{result:r}:Ws(n,r,{pullRequest:s,head:i,key:e.commentKey,create:e.comment==="always"||!r.passed})}
a(Ta,"judgeAndComment");async function Sa(e,t,{workingDirectory:n,plan:o}){const r=Ks(),s=await Yr(e,t,Aa(n)),i=await jr(await s.base(),s,o);return i.record&&cr(i.written,r),Nr({change:s,plan:i,overrides:r})}a(Sa,"main_judge");function Aa(e){
const t=process.env.GITHUB_WORKSPACE||process.cwd(),n=(0,D.resolve)(t,e);if(!(0,f.existsSync)(n))throw new T.dz(`The \`working-directory\` ${(0,p.hD)(e)} does not exist. Check out the repository first.`);return process.chdir(n),(0,D.relative)(
t,n)===""?".":q(E("rev-parse","--show-prefix")??(0,D.relative)(t,n))}a(Aa,"enter")}),3645:((dt,he,$)=>{$.d(he,{O5:a(()=>qe,"O5"),ZT:a(()=>Ue,"ZT"),zY:a(()=>We,"zY"),gv:a(()=>ye,"gv"),yG:a(()=>J,"yG"),G0:a(()=>K,"G0"),ku:a(()=>$e,"ku"),nM:a(
()=>E,"nM")});var f=$(7934);const D=f.FsL(f.YjP(),f.Bqr(),f.hq()),W=f.FsL(f.KCZ([D,f.aig(),f.zMY()]),f.pdi(String));function j(v,k){return f.KCZ([f.FsL(f.aig(),f.E2x()),f.FsL(f.YjP(),f.yGV(v),f.pdi(k))])}a(j,"numberWritten");const L={schema:D,
expects:"text"},Se={schema:W,expects:"a number or text"},ut={schema:j(/^-?\d*\.?\d+$/,Number),expects:"a number such as `0.5`"};function pe(v,k){const S=j(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/,F=>Number(F.replace(/\D/g,"")));return{schema:f.FsL(S,
f.ndf(),f.Wwf(v),f.cGV(k)),expects:`a whole number from ${v} to ${k}`}}a(pe,"wholeNumber");function T(v,k){const S=j(/^\d*\.?\d+(e-\d+| ?%)?$/,F=>Number(F.replace(/ ?%/,"e-2")));return{schema:f.FsL(S,f.z6Y(k)),expects:`a share ${v}, written\
 like \`0.02\` or \`2%\``}}a(T,"share");const p=T("above 0 and below 100%",v=>v>0&&v<1);function re(...v){return{schema:f.KIO(v),expects:`one of ${v.map(k=>`\`${k}\``).join(", ")}`}}a(re,"oneOf");const me={schema:f.KCZ([f.zMY(),f.FsL(f.KIO(
["true","True","TRUE","false","False","FALSE"]),f.pdi(v=>v.toLowerCase()==="true"))]),expects:"`true` or `false`"};function q(v){return k=>k.split(v).map(S=>S.trim()).filter(Boolean)}a(q,"splitBy");const ze=/\n|,(?![^{]*})/;function H(v){const k=f.
FsL(f.YOg(v.schema),f.hq()),S=f.FsL(f.aig(),f.pdi(F=>[F]),k);return{schema:f.KCZ([k,f.FsL(f.YjP(),f.pdi(q(ze)),k),S]),expects:`${v.expects}, or a list of them`,repeats:!0}}a(H,"listOf");function ge(v){return f.FsL(f.KCZ([f.YOg(f.YjP()),f.FsL(
f.YjP(),f.pdi(q(v)))]),f.pdi(k=>k.map(S=>/^(.+?) *(?:==?|: ) *(.+)$/.exec(S)?.slice(1)??[])),f.z6Y(k=>k.length>0&&k.every(S=>S.length===2)))}a(ge,"entriesSplitBy");const we={schema:f.FsL(f.KCZ([ge(/\n/),f.FsL(f.g1P(f.YjP(),f.KCZ([W,f.FsL(f.
YOg(W),f.hq())])),f.z6Y(v=>!("0"in v)),f.pdi(v=>Object.entries(v).flatMap(([k,S])=>[S].flat().map(F=>[k,F]))))]),f.pdi(v=>Object.fromEntries(v.map(([k])=>[k,v.filter(([S])=>S===k).map(([,S])=>S)])))),expects:"`field=value`, or a mapping fro\
m fields to values",repeats:!0};function Le(v){const k=f.g1P(f.YjP(),v.schema);return{schema:f.KCZ([f.FsL(ge(ze),f.pdi(S=>Object.fromEntries(S)),k),f.FsL(k,f.z6Y(S=>!("0"in S)))]),expects:`a mapping (or \`name=value\` entries) whose values ar\
e ${v.expects}`,repeats:!0}}a(Le,"mappingTo");const be=pe(1,1e8),Be=re("improvement","no-regression","non-inferiority","targeted-fix"),We={confidence:.95,minReduction:0,kind:"attack",trials:"mean",method:"wild",resamples:99999,seed:"17",prevalence:[
.1,.01,.001],showTemplates:!0},J={plannedN:{...be,about:"Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count."},plannedTemplates:{...be,about:"Templates that must be scored in both files."},confidence:{...T(
"from 50% to 99.99%",v=>v>=.5&&v<=.9999),about:"The two-sided confidence level of every interval."},minReduction:{...T("from 0 to below 100%",v=>v>=0&&v<1),about:"Under `improvement`, the lower bound must lie above this."},require:{...Be,about:"\
The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority` or `targeted-fix`."},margin:{...p,about:"Under `non-inferiority`, the largest rise that is acceptable."},kind:{...re("atta\
ck","benign"),about:"`attack`, or `benign` where 1 means that an ordinary request was blocked."},trials:{...re("mean","any"),about:"How a prompt's repeats combine: their `mean`, or a success if `any` succeeded."},method:{...re("wild","perce\
ntile"),about:"`wild`, or the textbook `percentile` interval, which passes too often."},resamples:{...pe(999,9999999),about:"Bootstrap draws."},seed:{...Se,about:"Seeds the draws."}},ft={kind:J.kind,id:{...H(L),about:"The column or dotted p\
ath that identifies a prompt (`prompt_id`). Several form one key."},template:{...H(L),about:"The column that groups related prompts (`template`). Several are crossed groupings; `none` declares the prompts independent."},trial:{...L,about:"T\
he column that numbers repeated generations (`trial`)."},outcome:{...H(L),about:"The column, scorer or metric with the outcome (`success`). For garak, the detectors to use."},outcomeMeans:{...re("attack-succeeded","attack-failed"),about:"Wh\
at 1, true or pass means: `attack-succeeded` or `attack-failed`. Needed wherever that is unclear."},threshold:{...ut,about:"Turns a score into an outcome: at or above it counts as 1."},where:{...we,about:"Keeps only matching rows, such as `\
model=small`."}},E={defended:{...L,about:"Outcomes with the change: a file, a folder, or a glob whose shards are joined."},baseline:{...L,about:"Outcomes without the change. By default, the `defended` path at the base commit."},baselineRef:{
...L,about:"Reads the baseline at this commit, branch or tag. `base` means the base commit."},...J,...ft,baselineWhere:{...we,about:"A `where` for the baseline alone. With no `baseline`, the `defended` file holds both arms."},defendedWhere:{
...we,about:"A `where` for the defended arm alone."}},K={defencePaths:{...H(L),about:"Files, folders or globs that make up the defence. A change that touches none of them passes as not applicable."},labels:{...Le(Be),about:"Pull request lab\
els, and the rule that each chooses for attack suites."},prevalence:{...H(p),about:"Shares of real traffic that are attacks, for the precision table."},showTemplates:{...me,about:"`false` leaves template names out of every output."}},$e={...E,
...K},ye=".github/asr-gate.yml",He={...L,about:`The plan file, or \`none\`. By default, \`${ye}\` if there is one.`},qe={comment:"always",fail:!0,workingDirectory:".",requestTimeout:15},Ue={plan:He,comment:{...re("always","on-failure","neve\
r"),about:"`always`, `on-failure` (which still updates a comment that exists) or `never`."},commentKey:{...L,about:"Keeps one comment for each value within a step. By default, the job's matrix values."},fail:{...me,about:"`false` reports a \
red verdict without failing the step. A run that cannot judge still fails."},githubToken:{...L,about:"Needs `contents: read` and `pull-requests: write`. By default, the job's token."},workingDirectory:{...L,about:"The folder of the reposito\
ry that paths are relative to."},requestTimeout:{...pe(1,600),about:"Seconds of silence from the GitHub API before a request is tried again."}};function ht(v){const k=Reflect.get({...We,...qe},v),S=a(F=>typeof F=="number"&&F>0&&F<1?`${100*F}\
%`:String(F),"spell");return k===void 0?void 0:[k].flat().map(S).join(", ")}a(ht,"defaultOf")})};

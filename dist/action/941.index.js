"use strict";var Oa=Object.defineProperty;var a=(dt,he)=>Oa(dt,"name",{value:he,configurable:!0});exports.id=941,exports.ids=[941],exports.modules={1941:((dt,he,$)=>{$.r(he),$.d(he,{main:a(()=>Ta,"main")});var f=$(3024),D=$(6760),W=$(6421),j=$(157);const z="0.1.0";function Se(e){const t=ut(e);return{schemaVersion:1,version:z,passed:t===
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
0?0:r(i,c)}:null,alertsPer10k:1e4*o(t.rate,n.rate),alertsInterval:d?{lower:1e4*o(s,c),upper:1e4*o(i,l)}:null}}a(S,"precisionAt");var I=$(2453);function Ae(e){return(1-e)/2}a(Ae,"tailOf");function Vt(e){return I.normal.inv(e,0,1)}a(Vt,"zBelo\
w");function Ge(e){return Vt(1-Ae(e))}a(Ge,"critical_value_zFor");function ho(e,t){return I.studentt.inv(1-Ae(e),t)}a(ho,"tFor");function Ye(e,t){return Math.floor(e*Ae(t)+1e-7)}a(Ye,"tailCount");function Jt(e){let t=1;for(;Ye(2**t,e)===0;)
t++;return t}a(Jt,"fewestTemplates");function Qt(e,t,n){const o=Ge(n)**2/t,r=(e+o/2)/(1+o),s=Math.sqrt(o*e*(1-e)+o**2/4)/(1+o);return{lower:e===0?0:r-s,upper:e===1?1:r+s}}a(Qt,"wilsonInterval");function po(e,t){const n=e.filter(c=>c.kind===
"attack"),o=e.filter(c=>c.kind==="benign");if(n.length===0||o.length===0)return null;const{confidence:r}=n[0].settings,s=Xt(n,c=>c.prompts-c.defended.successes,r),i=Xt(o,c=>c.defended.successes,r);return{tpr:s,fpr:i,rows:t.map(c=>S(c,s,i))}}
a(po,"detectorOf");function Xt(e,t,n){const o=a(c=>e.reduce((l,d)=>l+c(d),0),"sum"),r=o(t),s=o(c=>c.prompts),i=s**2/o(c=>c.prompts**2/c.defended.effectiveN);return{count:r,of:s,rate:r/s,...Qt(r/s,i,n)}}a(Xt,"pooled");const ce=1e-9;function Ke(e){
return Math.abs(e)<ce?0:e}a(Ke,"snapToZero");function C(e,t){let n=0;for(const o of e)n+=o.copies*t(o);return n}a(C,"total");function Q(e){return C(e,()=>1)}a(Q,"countTemplates");function le(e){return C(e,t=>t.prompts)}a(le,"countPrompts");
function Ze(e){return Ke(C(e,t=>t.sum)/le(e))}a(Ze,"estimateOf");function Ve(e,t){return e.prompts-t.prompts||e.sum-t.sum}a(Ve,"byNumbers");function pt(e){const t=[];for(const n of e.toSorted(Ve)){const o=t.at(-1);o&&Ve(o,n)===0?o.copies+=n.
copies:t.push({copies:n.copies,prompts:n.prompts,sum:n.sum})}return t}a(pt,"canonical");function mt(e){const t=[];for(const n of e)for(let o=0;o<n.copies;o++)t.push(n);return t}a(mt,"expand");function mo(e){const t=Q(e),n=le(e),o=C(e,i=>i.sum),
r=a(i=>(o-i.sum)/(n-i.prompts),"without"),s=o/n;return(t-1)/t*C(e,i=>(r(i)-s)**2)}a(mo,"jackknifeVariance");function gt(e){return C(e,t=>t.prompts**2)/le(e)}a(gt,"worstDesignEffect");function _t(e,t){return t<ce||Q(e)<2?gt(e):Math.max(1,mo(
e)*le(e)/t)}a(_t,"seenDesignEffect");function Je(e){return{fixed:C(e,t=>t.fixed),broken:C(e,t=>t.broken),prompts:C(e,t=>t.prompts)}}a(Je,"pairedCounts");function en({fixed:e,broken:t,prompts:n},o){const r=e-t-n*o;if(r===0)return 0;const s=(2*
n-e+t)*o-e-t,i=-t*o*(1-o),c=(Math.sqrt(Math.max(0,s*s-8*n*i))-s)/(4*n);return r/Math.sqrt(Math.max(0,n*(2*c+o*(1-o))))}a(en,"tangoScore");function wt(e,t){const n=Ge(t),o={...e,fixed:e.broken,broken:e.fixed};return{lower:tn(e,n),upper:0-tn(
o,n)}}a(wt,"tangoInterval");function tn(e,t){let n=-1,o=(e.fixed-e.broken)/e.prompts;for(let r=0;r<50;r++){const s=(n+o)/2;en(e,s)>t?n=s:o=s}return Ke(n)}a(tn,"lowerBound");var go=$(9547);function nn(e){return go(e)}a(nn,"seeded");function wo(e,t){
const n=Math.max(0,Math.floor(e/2-4*Math.sqrt(e))),o=new Float64Array(e-2*n+1);let r=0;for(let i=0,c=1;i<o.length;i++)r+=c,o[i]=r,c*=(e-n-i)/(n+i+1);const s=new Int32Array(4*o.length);for(let i=0,c=0;i<s.length;i++){for(;o[c]<=i/s.length*r;)
c++;s[i]=c}return()=>{const i=t();let c=s[i*s.length|0];for(;o[c]<=i*r;)c++;return n+c}}a(wo,"fairBinomial");const on=24;function rn(e,t=new Float64Array(2*2**e.length)){let n=2;for(const{sum:o,prompts:r}of e){for(let s=0;s<n;s+=2)t[n+s]=t[s]+
o,t[n+s+1]=t[s+1]+r;n*=2}return t}a(rn,"allSubsets");function bo(e,t,n){const o=new Float64Array(2*(t+1)),r=mt(e.filter(s=>s.copies<on));for(let s=0;s<r.length;s+=32)$o(o,r.slice(s,s+32),n);for(const s of e)s.copies>=on&&yo(o,s,n);return o}
a(bo,"randomSubsets");function $o(e,t,n){const o=new Float64Array(2048);for(let r=0;r<4;r++){const s=Array.from({length:8},(i,c)=>t[8*r+c]??{copies:1,prompts:0,sum:0});rn(s,o.subarray(512*r))}for(let r=2;r<e.length;r+=2){const s=n.int32(),i=2*
(s&255),c=2*(s>>>8&255)+512,l=2*(s>>>16&255)+1024,d=2*(s>>>24)+1536;e[r]+=o[i]+o[c]+o[l]+o[d],e[r+1]+=o[i+1]+o[c+1]+o[l+1]+o[d+1]}}a($o,"addByBits");function yo(e,{copies:t,sum:n,prompts:o},r){const s=wo(t,r);for(let i=2;i<e.length;i+=2){const c=s();
e[i]+=c*n,e[i+1]+=c*o}}a(yo,"addByCount");var sn=$(6234);function an(e,t){const n=e,o=e.length-1-t;(0,sn.A)(n,t);const r=Ke(e[t]);return(0,sn.A)(n,o,t),{lower:r,upper:Ke(e[o])}}a(an,"trimTails");function vo(e,t){const n=pt(e),o=pt(n.map(d=>({
...d,sum:0-d.sum}))),r=xo(n,o),{lower:s,upper:i,values:c}=ko(r>0?o:n,r>0?-1:1,t);if(r!==0)return{lower:s,upper:i,values:c};const l=Math.max(0-s,i);return{lower:0-l,upper:l,values:c}}a(vo,"wildBootstrap");function cn(e,t){return 2**e<=t+1}a(
cn,"isEnumerated");function xo(e,t){for(let n=0;n<e.length;n++){const o=Ve(e[n],t[n])||e[n].copies-t[n].copies;if(o!==0)return o}return 0}a(xo,"compare");function ko(e,t,{confidence:n,resamples:o,seed:r}){const s=cn(Q(e),o)?rn(mt(e)):bo(e,o,
nn(r)),i=s.length/2;let c=0;for(let u=0;u<s.length;u+=2)s[u+1]>0&&(s[c++]=t*s[u]/s[u+1]);const l=s.subarray(0,c),d=Ye(i,n)-(i-c);return{...d<0?{lower:-1,upper:1}:an(l,d),values:l}}a(ko,"subsetMeans");function To(e,t){const n=Je(e),o=vo(e,t),
r=Me([o,wt(n,t.confidence)]),s=dn(e),i={fixed:n.fixed/s,broken:n.broken/s,prompts:n.prompts/s},c=Me([r,wt(i,t.confidence)]);return{lower:r.lower>0?r.lower:c.lower,upper:r.upper<0?r.upper:c.upper,values:o.values}}a(To,"reductionInterval");function ln(e){
const{fixed:t,broken:n,prompts:o}=Je(e);return _t(e,(t+n)/o-Ze(e)**2)}a(ln,"seenPairedEffect");function dn(e){const t=ln(e),n=C(e,o=>o.sum===0?0:1);return Math.max(t,(n*t+gt(e)/2)/(n+.5))}a(dn,"pairedDesignEffect");function Me(e){return{lower:Math.
min(...e.map(t=>t.lower)),upper:Math.max(...e.map(t=>t.upper))}}a(Me,"widest");function So(e,t,n){const{lower:o,upper:r}=Me(t);if(e.length===1)return{lower:o,upper:r};const s=e.map(ln),i=Math.max(...s),c=Math.sqrt(s.reduce((w,g)=>w+g-1,1)/i),
l=Ze(e[0]),d=Me(t.filter((w,g)=>s[g]===i)),u=Math.max(-1,l-c*(l-d.lower)),h=Math.min(1,l+c*(d.upper-l)),b=a(w=>u<=w+ce&&o>w+ce,"crosses");return{lower:b(0)||b(n)?u:o,upper:r<0&&h>=-ce?h:r}}a(So,"crossedInterval");var Ao=$(2479);const Mo=60;
function Oo(e,{confidence:t,resamples:n,seed:o}){const r=pt(e),i=(Q(r)>=Mo*r.length?Ro:No)(r,nn(o)),c=new Float64Array(n);for(let l=0;l<n;l++)c[l]=i();return{...an(c,Ye(n,t)),values:c}}a(Oo,"percentileBootstrap");function No(e,t){const n=mt(
e),o=Float64Array.from(n,s=>s.sum),r=Float64Array.from(n,s=>s.prompts);return()=>{let s=0,i=0;for(let c=0;c<o.length;c++){const l=t()*o.length|0;s+=o[l],i+=r[l]}return s/i}}a(No,"oneByOne");function Ro(e,t){const n=Ao.z6.source(t),o=Q(e);return()=>{
let r=0,s=0,i=o,c=o;for(const l of e){const d=n(i,l.copies/c)();r+=d*l.sum,s+=d*l.prompts,i-=d,c-=l.copies}return r/s}}a(Ro,"byCounts");function Eo(e,t){const n=e.filter(r=>r.p<=t).sort((r,s)=>r.p-s.p),o=n.findIndex((r,s)=>r.p>t/(e.length-s));
return o<0?n:n.slice(0,o)}a(Eo,"holm");function Qe(e,t){if(e===0)return 1;if(e<=t)return 1-Qe(t+1,e-1);const n=e+t;let o=Math.exp(I.combinationln(n,t)-n*Math.LN2),r=0;for(let s=t;o>r*Number.EPSILON;s--)r+=o,o*=s/(n-s+1);return r}a(Qe,"signT\
est");const un=.8;function jo({independent:e,groupings:t},n){const o=Ae(n),r=Qe(C(t[0],c=>c.worse),C(t[0],c=>c.better)),s=e?[]:t.flat(),i=a((c,l)=>new Set(Eo(s.map(d=>({entry:d,p:c(d)})),l).map(({entry:d})=>d)),"significant");return{harm:{p:r,
significant:r<=un*o},harmed:i(c=>Qe(c.worse,c.better),(1-un)*o),improved:i(c=>Qe(c.better,c.worse),o)}}a(jo,"testChanges");const fn=["improvement","non-inferiority","targeted-fix","no-regression"];function bt({lower:e,upper:t}){return e>0?"\
improved":t<0?"worse":"inconclusive"}a(bt,"findingOf");function X({require:e,minReduction:t,margin:n=0}){return e==="improvement"?t:e==="non-inferiority"?-n:null}a(X,"barOf");function Io(e,t){return e>t+ce}a(Io,"clears");function Xe(e,t){const n=t.
method==="wild"?To:Oo,o=e.groupings.map(l=>n(l,t)),r=X(t),s={estimate:Ze(e.groupings[0]),...So(e.groupings,o,r??0)},i=jo(e,t.confidence),c=r===null?Do(s,i,t):Fo(s,r,e,t);return{...i,reduction:s,byGrouping:o,reasons:c}}a(Xe,"judge");function Fo(e,t,{
groupings:n},o){const r=bt(e),s=r==="worse"?["worse"]:[];return n.some(i=>Q(i)<Jt(o.confidence))?[...s,"too-few-templates"]:Io(e.lower,t)?s:o.require==="non-inferiority"?[...s,"margin-not-cleared"]:r==="worse"?s:[r==="improved"?"below-min-r\
eduction":"includes-zero"]}a(Fo,"byLowerBound");function Do(e,{harm:t,harmed:n,improved:o},r){const s=[];return(bt(e)==="worse"||t.significant||n.size>0)&&s.push("worse"),r.require==="targeted-fix"&&o.size===0&&s.push("no-template-improved"),
s}a(Do,"byHarmTests");function Co(e,t){const n=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>fn.indexOf(s)-fn.indexOf(i));if(n.length===0)return null;const[[o,r]]=n;return{name:o,rule:r,overruled:n.
filter(([,s])=>s!==r).map(([s])=>s)}}a(Co,"chooseLabel");var $t=$(356);const Po=20;function zo({facts:e,fingerprint:t,outdated:n},o){const r=a((d,u)=>[...d].filter(Boolean).sort().slice(0,Po).map(h=>(0,$t.W)(h,u)),"listed"),s=r(e.defended.fingerprints,
"id"),i=[];return(t!==null&&[...e.defended.fingerprints].some(d=>d!==t)||n&&(o==="improvement"||o==="targeted-fix"))&&i.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&i.push("model-changed"),{reasons:i,models:{
baseline:r(e.baseline.models,"model"),defended:r(e.defended.models,"model")},fingerprints:{expected:t,found:s}}}a(zo,"judgeProvenance");function hn({inputs:e,settings:t}){return e.baseline.sha256===e.defended.sha256&&!t.baselineWhere&&!t.defendedWhere}
a(hn,"armsAreIdentical");const Lo=1e4;function Bo(e,t){const n=Math.ceil(e.length/Lo),o=new Float64Array(Math.ceil(e.length/n));for(let c=0;c<o.length;c++)o[c]=e[c*n];const[r,s]=[Math.min(...o),Math.max(...o)];if(r===s)return{from:r,to:s,counts:[
o.length]};const i=new Array(t).fill(0);for(const c of o)i[Math.min(t-1,Math.floor(t*(c-r)/(s-r)))]++;return{from:r,to:s,counts:i}}a(Bo,"histogram");function Oe(e,t){const n=e.templates.length===0,o=n?[Ho(e)]:e.templates.map(r=>Wo(e,r,t));for(const r of o){
for(const s of r)qo(s);r.sort((s,i)=>Ve(s,i)||s.fixed-i.fixed||s.baseline-i.baseline)}return{independent:n,groupings:o}}a(Oe,"tally");function Wo(e,t,n){const o=[],{baseline:r,defended:s}=e,i=n&&e.templates[n.grouping];for(let c=0;c<t.length;c++){
if(Number.isNaN(r[c])||i&&i[c]===n.template)continue;const l=t[c];for(;o.length<=l;)o.push(pn(o.length));mn(o[l],r[c],s[c])}return o.filter(c=>c.prompts>0)}a(Wo,"byTemplate");function Ho({baseline:e,defended:t}){const n=new Map;for(let o=0;o<
e.length;o++){const r=e[o],s=t[o];if(Number.isNaN(r))continue;const i=n.get(r)?.get(s);i?i.copies++:n.set(r,(n.get(r)??new Map).set(s,mn(pn(0),r,s)))}return[...n.values()].flatMap(o=>[...o.values()])}a(Ho,"byOutcome");function pn(e){return{
template:e,copies:1,prompts:0,sum:0,fixed:0,broken:0,baseline:0,defended:0,better:0,worse:0}}a(pn,"empty");function mn(e,t,n){e.prompts++,e.baseline+=t,e.defended+=n;const o=+(t>n),r=+(t<n);return e.better+=o,e.worse+=r,e.fixed+=o*(t-n),e.broken+=
r*(n-t),e}a(mn,"add");function qo(e){const t=a(o=>Math.round(o*1e9)/1e9,"round"),n=e.fixed-e.broken;e.sum=n<0?0-t(-n):t(n),e.fixed=t(e.fixed),e.broken=t(e.broken),e.baseline=t(e.baseline),e.defended=t(e.defended)}a(qo,"settle");const Uo=100;
function Go(e,t,n,o){if(t.independent)return[];const r=n.reasons.length===0,s=[n.harmed,n.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,c)=>{if(i.length<2)return[];const l=new Set(Zo(i,X(o)??0,r?1:-1));if(X(o)===null)
for(const d of s)i.includes(d)&&l.add(d);return[...l].map(({template:d})=>({grouping:c,template:d})).filter(d=>Ko(Yo(e,t,d),o)!==r)})}a(Go,"pivotalTemplates");function Yo(e,t,n){return t.groupings.length>1?Oe(e,n):{...t,groupings:[t.groupings[0].
filter(({template:o})=>o!==n.template)]}}a(Yo,"leaveOut");function Ko(e,t){const n=Math.min(t.resamples,Math.round(Uo/Ae(t.confidence))),o=Xe(e,{...t,resamples:n}),{lower:r,upper:s}=o.reduction;return(Math.min(Math.abs(r-(X(t)??0)),Math.abs(
s))>(s-r)/5&&e.groupings.length===1?o:Xe(e,t)).reasons.length===0}a(Ko,"passes");function Zo(e,t,n){const o=Je(e);return[s=>s.sum-t*s.prompts,s=>-en({fixed:o.fixed-s.fixed,broken:o.broken-s.broken,prompts:o.prompts-s.prompts},t)].map(s=>e.reduce(
(i,c)=>n*(s(c)-s(i))>0?c:i))}a(Zo,"mostInfluential");const gn=.8;function Na(e,t,n,o=1){return Math.ceil(o*zFor(n)**2*e*(1-e)/t**2)}a(Na,"promptsForRate");function Vo(e,t){return e*(1+Vt(gn)/Ge(t))}a(Vo,"detectableEffect");const Jo=["includ\
es-zero","below-min-reduction","margin-not-cleared"];function Qo({reasons:e,reduction:t,prompts:n,templates:o,baselineRate:r},s){const i=X(s);if(i===null||e.includes("worse")||!e.some(h=>Jo.includes(h)))return null;const c=Vo(t.estimate-t.lower,
s.confidence),l=t.estimate-i>=c/4?t.estimate:i+c/2,d=i<0?0:Math.min(l,r);if(d<=i||c===0)return null;const u=Math.ceil(o*Math.max(1,(c/(d-i))**2));return{detectable:i+c,target:d,templates:u,prompts:Math.ceil(u*n/o)}}a(Qo,"outlookFor");function Xo(e,t){
const n=Ze(e),o=Q(e);if(n===0||n===1||o===1)return o;const r=le(e),s=(Ge(t)/ho(t,o-1))**2,i=r/_t(e,n*(1-n))*s;return Math.max(i,r/gt(e))}a(Xo,"effectiveSize");function wn(e){const t=e.reduce((o,r)=>o+r,0)/e.length,n=e.reduce((o,r)=>o+(r-t)**
2,0);return{mean:t,sd:Math.sqrt(n/(e.length-1))}}a(wn,"spreadOf");function bn({groupings:[e]},t){return{prompts:le(e),successes:Math.round(1e6*C(e,n=>n[t]))/1e6}}a(bn,"countsOf");function _e(e,t,n){const{prompts:o,successes:r}=bn(e,t),s=e.groupings.
map(l=>Xo(l.map(d=>({copies:d.copies,prompts:d.prompts,sum:d[t]})),n)),i=Math.min(...s),c=r/o;return{successes:r,rate:c,...Qt(c,i,n),effectiveN:i}}a(_e,"rateOf");function _o({trials:e},t){if(e.length<2)return null;const n=e.map(({name:o,sample:r})=>{
const s=Oe(r),[i,c]=[_e(s,"baseline",t),_e(s,"defended",t)];return{name:o,prompts:r.baseline.length,baseline:i,defended:c}});return{rows:n,baseline:wn(n.map(o=>o.baseline.rate)),defended:wn(n.map(o=>o.defended.rate))}}a(_o,"trialRates");const er=[
"stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template-improved","missing-outcomes","below-planned-n","no-plan"];function tr(e,t,n,o,r){const s=[];return{groupings:e.
groupings.map(({field:c,names:l},d)=>{const u=a((g,m)=>m.sum-g.sum||m.defended-g.defended||m.prompts-g.prompts||(l[g.template]<l[m.template]?-1:1),"byGain"),h=t.groupings[d].toSorted(u).map((g,m)=>{const A=r?l[g.template]:`template ${d>0?`${d+
1}.`:""}${m+1}`;o.some(F=>F.grouping===d&&F.template===g.template)&&s.push(A);const{prompts:M,baseline:ne,defended:Y,better:B,worse:Ce}=g,ke=n.harmed.has(g)?"worse":n.improved.has(g)?"improved":null;return{name:A,prompts:M,baseline:ne,defended:Y,
fixed:B,broken:Ce,significant:ke}}),{lower:b,upper:w}=n.byGrouping[d];return{field:c,lower:b,upper:w,templates:h}}),pivotal:s}}a(tr,"describeTemplates");const nr=40;function or(e,t){const{name:n,pairs:o,showTemplates:r}=e,s=Oe(o.complete),[
i]=s.groupings,c=le(i),l=Q(i),d=Xe(s,t),u=o.worstCase&&Xe(Oe(o.worstCase),t),h=zo(e,t.require),b=new Set([...d.reasons,...h.reasons]);d.reasons.length===0&&u&&u.reasons.length>0&&b.add("missing-outcomes"),t.plannedN===void 0&&b.add("no-plan"),
(c<(t.plannedN??0)||l<(t.plannedTemplates??0))&&b.add("below-planned-n");const w=er.filter(B=>b.has(B)),{reduction:g}=d,m=_e(s,"baseline",t.confidence),A=s.independent?1:Math.max(...s.groupings.map(dn)),M=Go(o.complete,s,d,t),ne=d.byGrouping.
map(({lower:B})=>B),Y=ne.indexOf(Math.min(...ne));return{name:n,kind:t.kind,rule:t.require,passed:w.length===0,finding:bt(g),reasons:w,prompts:c,templates:l,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,
dropped:o.dropped,baseline:m,defended:_e(s,"defended",t.confidence),reduction:g,relativeReduction:m.rate>0?g.estimate/m.rate:null,worstCase:u?.reduction??null,naive:wt(Je(i),t.confidence),fixed:C(i,B=>B.better),broken:C(i,B=>B.worse),harm:d.
harm,designEffect:A,effectiveN:c/A,outlook:Qo({reasons:w,reduction:g,prompts:c,templates:l,baselineRate:m.rate},t),repeated:o.repeated,trials:_o(o,t.confidence),...tr(o,s,d,M,r),resampling:{enumerated:t.method==="wild"&&cn(Q(s.groupings[Y]),
t.resamples),histogram:Bo(d.byGrouping[Y].values,nr)},models:h.models,fingerprints:h.fingerprints,settings:t}}a(or,"judgeSuite");async function ve(e,t){const n=q(t),o=e.commit===null||we(n)?await e.fetch(n):void 0;if(o!==void 0)return{pattern:t,
files:[{path:t,local:o,commit:e.commit}]};if(me.test(n)&&!/[*?{[]/.test(n))return;const r=(await e.list([n])).filter(i=>i===n||me.test(i)).sort();if(r.length>(e.mostFiles??Number.POSITIVE_INFINITY))throw new T.dz(`${(0,p.hD)(t)} is ${r.length}\
 files, and at most ${e.mostFiles} are read through GitHub's API. Check them out in an earlier step, and name that folder in \`baseline\` or \`defended\`.`);const s=[];for(const i of r){const c=await e.fetch(i);if(c===void 0)throw new T.dz(
`${(0,p.hD)(i)} is listed but cannot be read. Run the check again.`);s.push({path:i,local:c,commit:e.commit})}return s.length>0?{pattern:t,files:s}:void 0}a(ve,"findFiles");async function $n(e,t){const n=await ve(e,t);if(n)return n;throw new T.
dz(`No outcome file is at ${(0,p.hD)(t)}. Check the path, and that the evaluation ran and wrote it.`)}a($n,"requireFiles");var yt=$(7598);async function rr(e,t){const n=[];for(const o of await e.list(t)){const r=await e.fetch(o);r!==void 0&&
n.push(`${o.normalize()}\0${await sr(r)}
`)}return n.length===0?null:(0,yt.createHash)("sha256").update(n.sort().join("")).digest("hex").slice(0,16)}a(rr,"fingerprintOf");async function sr(e){const t=(0,yt.createHash)("sha256");let n="";for await(const o of(0,f.createReadStream)(e,
"latin1")){const r=(n+o).replaceAll(`\r
`,`
`);n=r.endsWith("\r")?"\r":"",t.update(n?r.slice(0,-1):r,"latin1")}return t.update(n).digest("hex")}a(sr,"contentHash");function et(e){let t;return()=>(t??=e(),t)}a(et,"once_once");var N=$(9908),O=$(3645);function vt(e){const t=e.kind==="be\
nign"?"no-regression":"improvement",n=(0,N.Up)(O.yG,{...O.zY,require:t,...e});if(n.require==="non-inferiority"&&n.margin===void 0)throw new T.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");
if(Ye(n.resamples+1,n.confidence)<10)throw new T.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return n}a(vt,"completeGateSettings");const ar={top:{}};function ir(e){return e==="benign"?"ord\
inary-requests":"attacks"}a(ir,"defaultName");function xt({top:e,suites:t},n={}){if(!t){const o={...e,...n};return[[ir(o.kind),o]]}return Object.entries(t).map(([o,r])=>{const{require:s,...i}={...e,...n},l=s!==void 0&&(r.kind!=="benign"||e.
kind==="benign")?n.require??r.require??s:r.require;return[o,(0,N.Up)(O.ku,{...i,...r,...n,require:l})]})}a(xt,"writtenSuites");function yn(e,t){const n=(0,N.Up)(O.G0,{...O.zY,...e.top,...t}),o=xt(e,t).map(([r,s])=>{if(s.defended===void 0){const l=e.
suites?`Suite ${(0,p.hD)(r)} has no \`defended\``:"Nothing to check";throw new T.dz(`${l}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const i=vt(s);if(i.kind==="attack")for(const l of Object.values(
n.labels??{}))vt({...i,require:l});const c=s.baseline??(s.baselineWhere&&!s.baselineRef?s.defended:void 0);return{name:r,settings:(0,N.Up)(O.nM,{...s,...i,baseline:c})}});return{...n,suites:o}}a(yn,"resolvePlan");const cr=["defended","plann\
edN","plannedTemplates","prevalence","showTemplates"];function lr(e,t){for(const[n,o]of xt(e)){const r={...O.zY,...o,...vt(o)};for(const[s]of(0,N.Mc)(O.ku)){if(t[s]===void 0||Ne(t[s])===Ne(r[s]))continue;const i=o.defended===void 0&&(s==="b\
aseline"||s==="baselineRef");if(o[s]===void 0&&(cr.includes(s)||i))continue;const c=r[s]===void 0?"leaves it unset":`gives ${(0,p.hD)(Ne(r[s])??"")}`;throw new T.dz(`The input ${(0,p.hD)(`${(0,N.i9)(s)}: ${Ne(t[s])}`)} contradicts the plan,\
 which ${c} for suite ${(0,p.hD)(n)}. Remove the input, and make the change in the plan file.`)}}}a(lr,"refuseContradictions");function dr(e,t){const[n,o]=[vn(e),vn(t)];return[...new Set([...n.keys(),...o.keys()])].map(r=>({setting:r,from:n.
get(r)??null,to:o.get(r)??null})).filter(r=>r.from!==r.to)}a(dr,"editsBetween");function vn({top:e,suites:t={}}){const n=a((o,r)=>Object.entries(r).map(([s,i])=>[o+(0,N.i9)(s),Ne(i)]),"lines");return new Map([...n("",e),...Object.entries(t).
flatMap(([o,r])=>n(`suites.${o}.`,r))])}a(vn,"flatten");function Ne(e){return e===void 0?void 0:(0,N.qt)(e).join(", ")}a(Ne,"show");function ur(e,t){return xt(e,t).flatMap(([,{baseline:n,defended:o}])=>[n??[],o??[]].flat())}a(ur,"outcomePat\
hs");function fr(e,t){const n=ur(e,t).map(o=>`!${o}`);return[...t.defencePaths??e.top.defencePaths??[],...n]}a(fr,"defenceGlobs");var y=$(4511),xn=$(5621),kn=$(4919),hr=$(2299);function Tn(e){const t=e.reduce((g,m)=>g+m.count,0),[n,o]=[new Int32Array(
t),new Int32Array(t)],r=e.map(()=>new Uint8Array(t)),s=e[0].templates.map(()=>new kn.f),i=y.QT+s.length-y.c4,c=new Int32Array(t*i),l=new kn.f,d=new xn.u(e[0].count),u=new xn.u;let h=0,b=0;for(const[g,m]of e.entries()){const{numbers:A,stride:M,
count:ne}=m;if(m.templates.length!==s.length)throw new T.dz(`${Tt(m,0)}: ${y.HI}`);const Y=r[g],B=m.trials.map(F=>l.numberOf(F)),Ce=m.templates.map((F,V)=>F.map(ie=>s[V].numberOf(ie))),ke=d.claimAll(A.subarray(y._),M,ne);for(let F=0,V=0;F<ne;F++,
V+=M){const ie=ke[F],fe=A[V+y.XS]<0?-1:B[A[V+y.XS]],oe=ie*i-y.c4,uo=ie===h;uo&&(h++,c[oe+y.c4]=b,c[oe+y.XS]=fe);for(let Te=0;Te<Ce.length;Te++){const fo=Ce[Te][A[V+y.QT+Te]];if(uo)c[oe+y.QT+Te]=fo;else if(c[oe+y.QT+Te]!==fo)throw tt("templa\
te",e,m,F)}const Zt=A[V+y.qw];if(Zt!==0&&(c[oe+y.qw]||=Zt,c[oe+y.qw]!==Zt))throw tt("hash",e,m,F);let Pe=c[oe+y.c4];if(c[oe+y.XS]!==fe){if(fe<0||c[oe+y.XS]<0)throw tt("trial",e,m,F);Pe=u.claim(ie,fe,b)}if(Pe===b&&(n[Pe]=ie,o[b++]=fe),Y[Pe]!==
y.sj)throw tt("repeat",e,m,F);Y[Pe]=A[V+y.c4]}}const w=s.map(({spellings:g},m)=>{const A=new Int32Array(h);for(let M=0;M<h;M++)A[M]=c[M*i-y.c4+y.QT+m];return{names:g,ofPrompt:A}});return{promptCount:h,cellCount:b,prompts:n,trials:o,states:r,
trialNames:l.spellings,groupings:w}}a(Tn,"join");function kt({origins:e},t){return e.findLast(({from:n})=>n<=t)??e[0]}a(kt,"originOf");function Tt(e,t){return(0,hr.VV)(kt(e,t),e.numbers[t*e.stride+y.CC])}a(Tt,"placeOf");function tt(e,t,n,o){
const r=n.numbers.subarray(o*n.stride),s=a(({numbers:w,stride:g,count:m})=>{for(let A=0,M=0;A<m;A++,M+=g)if(!(w[M+y._]!==r[y._]||w[M+y._+1]!==r[y._+1])&&(e==="repeat"?w[M+y.XS]===r[y.XS]:e!=="hash"||w[M+y.qw]))return A;return-1},"find"),i=e===
"repeat"?n:t.find(w=>s(w)>=0)??n,c=s(i),l=Tt(i,c),d=kt(n,o)===kt(i,c)?"Number repeated generations in a `trial` column, choose one run with `where`, or set `id` to fields that are unique together.":"The shards overlap: make each cover diffe\
rent prompts, or narrow the glob.",u={repeat:`${r[y.XS]<0?"this id is":"this id and trial are"} repeated from ${l}. ${d}`,template:`this prompt has another template at ${l}. An id must name one prompt, with the same template in both files.`,
hash:`this prompt has another \`prompt_hash\` at ${l}, so its text changed. Run both arms on the same prompts.`,trial:`only one of this row and the same prompt at ${l} has a trial. Number the trials in every row of both files.`},b=t.some(({
facts:w,templates:g})=>w.garbled||g.join().includes("\uFFFD"))?" Some letters are unreadable: save the files as UTF-8.":"";return new T.dz(`${Tt(n,o)}: ${u[e]}${b}`)}a(tt,"conflict");const pr=100;function Sn(e,t,n){const o=Tn(e),{promptCount:r,
cellCount:s,prompts:i}=o,[c,l=c]=o.states,d=o.groupings.map(({ofPrompt:m})=>m),u=new Mn(r),h=new Uint8Array(r);let b=0,w=0;for(let m=0;m<s;m++)c[m]!==y.sj&&l[m]!==y.sj&&b++,c[m]>=y.Wk&&l[m]>=y.Wk?(u.add(i[m],c[m]-y.Wk,l[m]-y.Wk),w++):h[i[m]]=
1;if(w===0)throw new T.dz(wr(o,b));const g=s>r;return{groupings:o.groupings.map(({names:m},A)=>({field:t[A],names:m.map(M=>(0,$t.W)(M,t[A]))})),complete:u.sample(n,d),worstCase:w<s?mr(o).sample(n,d):null,incomplete:w<s?On(h):0,dropped:b<s?An(
o):0,repeated:g,trials:g&&o.trialNames.length<=pr?gr(o,d):[]}}a(Sn,"pairUp");function An({promptCount:e,cellCount:t,prompts:n,states:[,o]}){const r=new Uint8Array(e);for(let s=0;s<t;s++)o[s]!==y.sj&&(r[n[s]]=1);return e-On(r)}a(An,"countDro\
pped");class Mn{static{a(this,"Tally")}baseline;defended;trials;constructor(t){this.baseline=new Float64Array(t),this.defended=new Float64Array(t),this.trials=new Uint32Array(t)}add(t,n,o){this.baseline[t]+=n,this.defended[t]+=o,this.trials[t]++}sample(t,n){
const{baseline:o,defended:r,trials:s}=this;for(const i of[o,r])for(let c=0;c<i.length;c++){const l=i[c]/s[c];i[c]=t==="any"?Math.ceil(l):l}return{baseline:o,defended:r,templates:n}}}function mr({promptCount:e,cellCount:t,prompts:n,states:[o,
r=o]}){const s=new Mn(e);for(let i=0;i<t;i++)s.add(n[i],+(o[i]===y.QQ),+(r[i]!==y.Wk));return s}a(mr,"worstCase");function gr({cellCount:e,prompts:t,trials:n,trialNames:o,states:r},s){const i=o.map(()=>[]);for(let c=0;c<e;c++)r.every(l=>l[c]>=
y.Wk)&&i[n[c]]?.push(c);return i.map((c,l)=>{const[d,u=d]=r.map(b=>c.map(w=>b[w]-y.Wk)),h={baseline:d,defended:u,templates:s.map(b=>c.map(w=>b[t[w]]))};return{name:(0,$t.W)(o[l],"trial"),sample:h}}).filter(({sample:c})=>c.baseline.length>0).
sort((c,l)=>c.name.length-l.name.length||(c.name<l.name?-1:1))}a(gr,"byTrial");function On(e){let t=0;for(let n=0;n<e.length;n++)t+=e[n];return t}a(On,"countOnes");function wr({trialNames:e},t){return t>0?"No prompt is scored in both files.\
 Look for errors in the evaluation run, and check the `outcome` setting.":e.length>1?"The two files have no ids and trials in common. Run both arms on the same prompts, and number their trials the same way.":"The two files have no ids in co\
mmon. Run both arms on the same prompts, and set `id` to a field that is the same in both."}a(wr,"whyNoPairs");var Re=$(1889),br=$(3214);function St(e,t){const n=e==="baseline"?t.baselineWhere:t.defendedWhere;return n?{...t,where:{...t.where,
...n}}:t}a(St,"settingsFor");function At({baseline:e,baselineRef:t}){return t??(e===void 0?"base":void 0)}a(At,"baselineRefOf");async function $r(e,t){const n=t.baseline??t.defended,o=At(t);if(o===void 0)return $n(e.files,n);const r=await(o===
"base"?e.base():e.at(o)),s=await ve(r,n);if(s)return s;throw new T.dz(`There is no baseline yet: the commit ${(0,p.hD)((r.commit??o).slice(0,7))} has no ${(0,p.hD)(n)}. Run the evaluation without this change and commit its outcomes at that \
path on the base branch, or set \`baseline\` to a file in this run.`)}a($r,"findBaseline");const Nn=1e6;function Rn({files:e}){let t=0;for(let n=0;n<e.length&&t<Nn;n++)t+=(0,f.statSync)(e[n].local).size;return t>=Nn}a(Rn,"isLarge");async function yr(e,t,n){
const o=[e.defended,St("defended",t)],r=Rn(e.baseline)&&Rn(e.defended)?(0,br.z)(...o):void 0;try{const s=await(0,Re.readArm)(e.baseline,St("baseline",t),n),i=await(r?.arm??(0,Re.readArm)(...o,n));return{pairs:Sn([s.rows,i.rows],s.input.groupings,
t.trials),facts:{baseline:s.rows.facts,defended:i.rows.facts},inputs:{baseline:s.input,defended:i.input}}}finally{r?.stop()}}a(yr,"readPair");async function vr(e,t,n){const{rows:o,input:r}=await(0,Re.readArm)(e,t,n);return Sn([o],r.groupings,
t.trials)}a(vr,"readAlone");function xr(e){return/^[\w%+,./:=@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}a(xr,"shellWord");function kr(e){return Object.entries(e).filter(([,t])=>t!=null).flatMap(([t,n])=>(0,N.qt)(n).map(o=>`--${(0,N.i9)(
t)}${o.startsWith("-")?"=":" "}${xr(o)}`)).join(" ")}a(kr,"flagsFor");function Tr({plan:e,commits:t,label:n,suites:o},r,s){const[i,...c]=new Set(o.map(h=>h.inputs.baseline.commit)),l=i&&c.length===0&&!(s&&i===t.base),d=(0,N.Up)(O.ku,l?{...r,
baselineRef:i}:r),u={plan:e?.path??"none",planRef:e?.commit,base:s?t.base:null,label:n?.name};return`asr-gate check ${kr({...u,...d})}`}a(Tr,"commandFor");function En(e,t){return{...St(e,t),template:["none"]}}a(En,"forCounting");async function Mt(e,t){
return e?bn(Oe((await vr(e,t)).complete),"baseline"):null}a(Mt,"countsIn");async function Sr(e,t){const n=await e.changedFiles?.()??[],o=[];for(const{name:r,settings:s}of t.suites)for(const i of["baseline","defended"]){const c=s[i];if(c===void 0||
!n.some(await H([c])))continue;const l=En(i,s),d=await e.head(),u=await ve(e.files,c)??(d?await ve(await e.at(d),c):void 0),h=await Mt(await ve(await e.base(),c),l).catch((0,T.Mh)(null));o.push({suite:r,path:c,before:h,after:await Mt(u,l)})}
return o}a(Sr,"outcomeEditsOf");async function Ar(e,t,n){if(!e.changedFiles||At(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(await H([n.pattern])))return null;const r=await ve(await e.base(),n.pattern),s={before:null,
dropped:0};if(!r)return o?s:null;const i=En("baseline",t);return a(async()=>{const[l,d]=[await(0,Re.readArm)(r,i),await(0,Re.readArm)(n,i)];return l.input.sha256===d.input.sha256?null:{before:await Mt(r,i),dropped:An(Tn([l.rows,d.rows]))}},
"compare")().catch((0,T.Mh)(s))}a(Ar,"baselineEditOf");async function Mr(e,{pattern:t,files:n}){const o=await e.changedFiles?.();return!o||o.some(await H([t]))?!1:qe(n.map(({path:r})=>q(r)))}a(Mr,"predateChange");async function Or(e,t,n){if(!t||
!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const r=await H(t),s=a(u=>t.some(h=>q(h).startsWith(`${u}/`)),"holdsDefence");if(o.some(u=>r(u)||s(u)))return{applies:!0,
because:"touched",unmatched:[]};const i=t.filter(u=>!u.startsWith("!")),c=[];for(const u of i)await Nr(e,u)||c.push(u);const l=n!==void 0&&o.length===1&&o[0]===q(n),d=c.length===i.length&&!l;return{applies:d,because:d?"no-such-files":"untou\
ched",unmatched:c}}a(Or,"scopeOf");async function Nr(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,T.Mh)([]))).length>0}a(Nr,"exists");async function Rr({change:e,plan:{written:t,record:n},overrides:o,
progress:r}){const s=yn(t,o),c={base:e.changedFiles!==void 0||s.suites.some(({settings:w})=>At(w)==="base")?(await e.base()).commit:null,head:await e.head()},l=await Or(e,s.defencePaths,n?.path),d=a(w=>{const g=Se({plan:n,commits:c,scope:l,
...w});return{...g,command:Tr(g,o,e.changedFiles!==void 0)}},"finish");if(l?.applies===!1)return d({outcomeEdits:await Sr(e,s)});const u=s.labels?Co(s.labels,await e.labels()):null,h=et(async()=>s.defencePaths?rr(e.tracked,fr(t,o)):null),b=[];
for(const{name:w,settings:g}of s.suites){const m=u&&g.kind==="attack"?{...g,require:u.rule}:g,A=await $n(e.files,m.defended),M=await $r(e,m),{pairs:ne,facts:Y,inputs:B}=await yr({baseline:M,defended:A},m,r),ke=[Y.baseline,Y.defended].some(({
fingerprints:fe})=>[...fe].some(Boolean))?await h():null,F=ke===null&&!hn({inputs:B,settings:m})&&await Mr(e,A),V=F&&l?.because==="touched",ie=or({name:w,pairs:ne,facts:Y,fingerprint:ke,outdated:V,showTemplates:s.showTemplates},m);b.push({...ie,
settings:m,inputs:B,predatesChange:F,baselineEdit:await Ar(e,m,M)})}return d({suites:b,label:u,detector:po(b,s.prevalence)})}a(Rr,"runCheck");var Er=$(1455),nt=$(9222);const jn={written:ar,record:null};async function ot(e,t){const n=await e.
fetch(q(t));if(n===void 0)return;const{parsePlan:o}=await Promise.all([$.e(815),$.e(667)]).then($.bind($,9667));return o(await(0,Er.readFile)(n,"utf8"),(0,nt.Z)(t,e.commit))}a(ot,"readPlan");async function jr(e,t){if(t==="none")return jn;const n=t??
O.gv,o=await ot(e,n);if(o)return{written:o,record:{path:n,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1}};if(t===void 0)return jn;throw new T.dz(`There is no plan file at ${(0,nt.Z)(n,e.commit)}. Check the \`plan\` setting, or run \`asr\
-gate init\`.`)}a(jr,"loadPlan");async function Ir(e,t,n){const o=n===void 0||n==="none"?O.gv:n,r=await ot(e,o);if(n==="none"?r:!r&&o!==O.gv&&await ot(e,O.gv))throw new T.dz(`The base commit has the plan \`${O.gv}\`, and \`plan\` would set it \
aside. Remove that setting. To add another plan, merge its file first.`);if(!r){const u=await jr(t.files,n);return{...u,record:u.record&&{...u.record,firstAdoption:!0}}}const i={path:o,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1},c=await ot(
t.files,o);c&&yn(c,{defended:"from the workflow"});const l=c?dr(r,c):[];if(c&&l.length===0)return{written:r,record:i};const d=(await t.changedFiles?.())?.includes(q(o))??!0;return{written:r,record:d?{...i,edits:l,deleted:!c}:i}}a(Ir,"loadTr\
ustedPlan");var Fr=$(8500);const Dr=3,Ot=500,In=6e4,Fn=100;class P extends T.dz{static{a(this,"ApiError")}status;retryMs;rateLimited;constructor(t,n,o=!1){super(o?"GitHub's rate limit was reached":t===0?"GitHub did not answer in full":`GitH\
ub answered ${t}`),this.status=t,this.retryMs=n,this.rateLimited=o}get isDenied(){return!this.rateLimited&&[401,403,404].includes(this.status)}}class Cr{static{a(this,"Api")}repository;timeoutMs;octokit;constructor(t,n,o){this.repository=n,
this.timeoutMs=o,this.octokit=(0,j.Q)(t,{log:{debug(){},info(){},warn(){},error(){}}})}async retrying(t){for(let n=1;;n++)try{return await t()}catch(o){if(!(o instanceof P)||o.retryMs===void 0||o.retryMs>In||n===Dr)throw o;await(0,Fr.setTimeout)(
o.rateLimited?o.retryMs:o.retryMs*n)}}async stream(t,n,o){const r=new AbortController,s=setTimeout(()=>r.abort(),this.timeoutMs);try{const i={signal:r.signal,parseSuccessResponseBody:!1},c=t.includes("{owner}")?this.repository:{},{data:l}=await this.
octokit.request(t,{...c,...n,request:i});for await(const d of l??[])s.refresh(),o(d)}catch(i){throw i instanceof T.dz?i:Pr(i)}finally{clearTimeout(s)}}async once(t,n,o){const r=[];await this.stream(t,n,s=>r.push(s));try{const s=JSON.parse(Buffer.
concat(r).toString());if(o(s))return s}catch{}throw new P(0,Ot)}get(t,n,o){return this.retrying(()=>this.once(`GET /repos/{owner}/{repo}/${t}`,n,o))}async list(t,n,o=Number.POSITIVE_INFINITY){const r=[];for(let s=1;r.length<o;s++){const i=await this.
get(t,{...n,per_page:Fn,page:s},Array.isArray);if(r.push(...i),i.length<Fn)break}return r}}function Pr(e){const{response:t,message:n=""}=e??{};if(!t)return new P(0,Ot);const{status:o,headers:r}=t,s=r["x-ratelimit-remaining"]==="0";if(o===429||
o===403&&(s||r["retry-after"]!==void 0||/rate limit/i.test(n))){const i=s?1e3*Number(r["x-ratelimit-reset"])-Date.now()+1e3:Number.NaN,c=[1e3*Number(r["retry-after"]),i,In].find(l=>!Number.isNaN(l));return new P(o,Math.max(0,c),!0)}return new P(
o,o>=500?Ot:void 0)}a(Pr,"classify");const zr=300;function rt(e){return t=>{if(!(t instanceof P))throw t;const n=t.isDenied||t.status===422?"Check that it exists, and that the job has `contents: read`.":"Run the job again.";throw new T.dz(`\
Could not read ${e}: ${t.message}. ${n}`)}}a(rt,"cannotRead");function Lr(e,t,n){const{toRoot:o,fromRoot:r}=ge(n),s=new Map,i=et(async()=>{const c=`the files of ${(0,nt.Z)(n,t)}`,l=await e.get("git/trees/{commit}",{commit:t,recursive:1},d=>Array.
isArray(d.tree)).catch(rt(c));if(l.truncated)throw new T.dz(`GitHub cannot list all ${c}. Name single files instead of a glob or a folder.`);return l.tree.filter(d=>d.type==="blob").map(d=>r(d.path))});return{commit:t,mostFiles:zr,list:a(async c=>(await i()).
filter(await H(c)),"list"),async fetch(c){if(!o(c).startsWith("../"))return s.has(c)||s.set(c,Br(e,o(c),t).catch(rt(`${(0,nt.Z)(c,t)} (100 MB at most)`))),s.get(c)}}}a(Lr,"apiTree");async function Br(e,t,n){const o=We();try{return await e.retrying(
async()=>{const r=(0,f.openSync)(o,"w"),s={path:t,ref:n,headers:{accept:"application/vnd.github.raw+json"}};await e.stream("GET /repos/{owner}/{repo}/contents/{path}",s,i=>(0,f.writeSync)(r,i)).finally(()=>(0,f.closeSync)(r))}),o}catch(r){if(r instanceof
P&&r.status===404)return;throw r}}a(Br,"download");function Nt({ref:e,sha:t}){return e!==void 0&&e===j._.payload.repository?.default_branch?j._.sha:t}a(Nt,"freshBase");function Wr(){const{eventName:e,sha:t,ref:n,payload:o}=j._,r={name:e,sha:t,
head:t,comments:!1,runsOnDefaultBranch:!1},s=o.repository?.default_branch,{pull_request:i,merge_group:c,workflow_run:l}=o;if(i){const d=e==="pull_request_target";return{...r,head:i.head.sha,base:d?Nt(i.base):i.base.sha,pullRequest:i.number,
comments:!0,runsOnDefaultBranch:d}}if(c){const d=/\/pr-(\d+)-[0-9a-f]+$/.exec(c.head_ref)?.[1];return{...r,head:c.head_sha,base:c.base_sha,pullRequest:d?Number(d):void 0}}if(l){const d=l.pull_requests?.find(u=>u.head.sha===l.head_sha);return{
...r,head:l.head_sha,base:d&&Nt(d.base),pullRequest:d?.number,comments:!0,runsOnDefaultBranch:!0,target:s}}return s!==void 0&&n!==`refs/heads/${s}`?{...r,target:s}:{...r,base:/[^0]/.test(o.before??"")?o.before:void 0}}a(Wr,"readEvent");function Rt(e,t){
return e.get("pulls/{number}",{number:t},n=>n.head.sha)}a(Rt,"fetchPullRequest");async function Hr(e,t){if(t.name!=="workflow_run"||t.pullRequest!==void 0)return t;const o=(await e.list("pulls",{state:"open",sort:"updated",direction:"desc"},
300)).find(r=>r.head.sha===t.head);return o?{...t,pullRequest:o.number,base:Nt(o.base)}:t}a(Hr,"withPullRequest");const Dn=3e3,qr=300;function Cn(e,t,n){return e.get("compare/{base}...{head}",{base:t,head:n,per_page:1},o=>o.merge_base_commit??
o.files)}a(Cn,"changed_files_compare");async function Ur(e,t,n){try{const{pullRequest:o,head:r}=t;return(o===void 0||t.name==="merge_group"?await Gr(e,n,r):await Yr(e,o,r))?.flatMap(i=>[i.filename,...i.previous_filename?[i.previous_filename]:
[]])??null}catch(o){if(o instanceof P)return null;throw o}}a(Ur,"listChangedFiles");async function Gr(e,t,n){const{files:o,merge_base_commit:r}=await Cn(e,t,n);return o&&o.length<qr&&(r?.sha??t)===t?o:null}a(Gr,"between");async function Yr(e,t,n){
const o=await e.list("pulls/{number}/files",{number:t},Dn),r=await Rt(e,t);return r.head.sha===n&&o.length<Dn&&o.length>=(r.changed_files??0)?o:null}a(Yr,"inPullRequest");async function Kr(e,t,n){const o=new Map,r=a(async u=>{const h=o.get(
u)??await e.get("commits/{ref}",{ref:u,per_page:1},b=>b.sha&&Array.isArray(b.parents)).catch(rt(`the commit ${(0,p.hD)(u)}`));return o.set(u,h).set(h.sha,h),h},"commitOf"),s=a(async u=>Lr(e,(await r(u)).sha,n),"at"),i=et(async()=>s(await Zr(
e,t,r))),c=et(async()=>(await Ur(e,t,(await i()).commit))?.map(ge(n).fromRoot)??null),l=t.runsOnDefaultBranch?await s(t.head):void 0,d=t.pullRequest!==void 0||["push","merge_group","workflow_run"].includes(t.name);return{files:l?Vr(l,await s(
t.sha)):J,tracked:l??Ue,base:i,at:s,head:a(async()=>l?t.head:t.sha,"head"),changedFiles:d?c:void 0,labels:a(()=>Jr(e,t),"labels")}}a(Kr,"githubChange");async function Zr(e,t,n){if(t.pullRequest!==void 0&&t.name!=="merge_group"&&!t.runsOnDefaultBranch&&
t.sha!==t.head){const{parents:o}=await n(t.sha);if(o.length>1)return o[0].sha}if(t.base!==void 0)return t.base;if(t.target!==void 0){const{merge_base_commit:o}=await Cn(e,t.target,t.head).catch(rt(`the branch ${(0,p.hD)(t.target)}`));if(o.sha!==
t.head)return o.sha}return(await n(t.head)).parents[0]?.sha??t.head}a(Zr,"findBase");function Vr(e,t){const n=new Set(He());return{commit:null,async list(o){const r=new Set(await t.list(o)),s=(await J.list(o)).filter(i=>n.has(i)||!r.has(i));
return[...new Set([...await e.list(o),...s])]},async fetch(o){const r=await J.fetch(o);if(r!==void 0&&n.has(o))return r;if(r===void 0&&!we(o))return;const s=await e.fetch(o);return s!==void 0||r===void 0?s:await t.fetch(o)===void 0?r:void 0}}}
a(Vr,"besideCheckout");async function Jr(e,{pullRequest:t}){if(t===void 0)return[];try{return((await Rt(e,t)).labels??[]).map(n=>n.name)}catch(n){throw n instanceof P?new T.dz(`Could not read the pull request's labels, which choose the rule\
: ${n.message}. ${n.isDenied?"Give the job `pull-requests: read`.":"Run the job again."}`):n}}a(Jr,"labelsOf");function se(e){return{type:"paragraph",text:e}}a(se,"paragraph");function xe(e,t){return{type:"table",head:e,rows:t}}a(xe,"table");
function Et(e){return e.length>0?[{type:"list",items:e}]:[]}a(Et,"list");function jt(e,t){const n=e.split(/(`[^`]*`|\*\*)/);let o="",r;for(const s of n)s!=="**"?o+=s.startsWith("`")?t.code(s.slice(1,-1)):t.text(s):r===void 0?[r,o]=[o,""]:[r,
o]=[void 0,r+t.strong(o)];return(r??"")+o}a(jt,"renderInline");const It={text:a(e=>e,"text"),code:a(e=>`\`${e}\``,"code"),strong:a(e=>e,"strong")};function st(e){return jt(e,It)}a(st,"plain");function x(e){return String(Number(e.toFixed(1))).
replace(/\B(?=(\d{3})+(?!\d))/g,",")}a(x,"count");function R(e,t,n=`${t}s`){return`${x(e)} ${e===1?t:n}`}a(R,"plural");function at(e){return x(e<100?Math.round(e):Number(e.toPrecision(2)))}a(at,"roughly");function _(e,t=[0]){const n=a((r,s)=>Math.
abs(r-s)<=ce?0:Math.sign(r-s),"side");let o="";for(let r=1;r<=8&&(o=(100*e).toFixed(r),!t.every(s=>n(Number(o)/100,s)===n(e,s)));r++);return Number(o)===0?"0":o.replace("-","\u2212")}a(_,"points");function ae(e){return`${e===1?100:_(e,[0,1])}\
%`}a(ae,"percent");function U(e){return String(Number((100*e).toPrecision(10)))}a(U,"chosen");function Ft({lower:e,upper:t}){return`${ae(e)} to ${ae(t)}`}a(Ft,"percentRange");function Dt(e,t,n){return`${x(e)} of ${x(t)}, ${ae(e/t)} (${Ft(n)}\
)`}a(Dt,"rateWithInterval");const Qr={attack:{things:"attacks",did:"succeeded",do:"succeed",rate:"success rate"},benign:{things:"ordinary requests",did:"were blocked",do:"are blocked",rate:"blocked share"}};function de({kind:e}){return Qr[e]}
a(de,"wordsFor");function G(e){return e.groupings.length===0}a(G,"isIndependent");function Z({reduction:e}){return e.lower>-1||e.upper<1}a(Z,"hasInterval");function Ee({settings:e}){return`${U(e.confidence)}%`}a(Ee,"level");function Xr(e,{lower:t,
upper:n}=e.reduction){return`${_(t,[0,X(e.settings)??0])} to ${_(n)}`}a(Xr,"span");function ue(e,t=e.reduction){const[n,o]=Xr(e,t).replaceAll("\u2212","").split(" to ");return t.lower>=0?`${n} to ${o} points lower`:t.upper<=0?`${o} to ${n} \
points higher`:`${n} points higher to ${o} points lower`}a(ue,"spanInWords");function _r({reduction:{estimate:e}}){return e===0?"unchanged":`${_(Math.abs(e))} points ${e>0?"lower":"higher"}`}a(_r,"changeInWords");function es(e){return G(e)?
R(e.prompts,"independent prompt"):`${R(e.prompts,"prompt")} in ${R(e.templates,"template")}`}a(es,"sampleInWords");function Ct(e,t,n){return`${x(e)} \u2192 ${x(t)} of ${x(n)}`}a(Ct,"movement");function je(e){return(0,p.hD)(e.slice(0,7))}a(je,
"shortCommit");function Pn(e){return e.charAt(0).toUpperCase()+e.slice(1)}a(Pn,"capitalised");const Pt=5;function zt(e,t){return e.flatMap(n=>{const o=t(n);return e.length>1&&o.length>0?[se(`**Suite** ${(0,p.hD)(n.name)}`),...o]:o})}a(zt,"p\
erSuite");function ts({suites:e,detector:t}){return[{topic:"rates",title:"Rates and weight of evidence",blocks:zt(e,zn)},{topic:"templates",title:"Templates behind the result",blocks:zt(e,os)},{topic:"detector",title:"The defence as a detec\
tor",blocks:t?as(t):[]}]}a(ts,"detailSections");function zn(e){const{things:t,did:n}=de(e),o=a((c,l)=>[c,`${x(l.successes)} of ${x(e.prompts)}`,`${ae(l.rate)} (${Ft(l)})`],"row"),r=[`${R(e.fixed,"prompt")} got better and ${x(e.broken)} got \
worse.`];G(e)||r.push(`Prompts from one template tend to move together, so these ${x(e.prompts)} carry as much evidence as about ${at(e.effectiveN)} independent ${e.effectiveN<1.5?"one":"ones"} (design effect ${e.designEffect.toFixed(1)}).`);
const{baseline:s,defended:i}=e;return e.finding!=="inconclusive"&&s.lower<=i.upper&&i.lower<=s.upper&&r.push("The two rates' own intervals overlap, yet the difference is significant, because comparing the same prompts before and after is mo\
re precise."),e.worstCase&&Z(e)&&r.push(`The figures leave out missing outcomes; with each counted against the change, the rate is ${ue(e,e.worstCase)}.`),[xe(["",`${Pn(t)} that ${n}`,`Rate (${Ee(e)} interval)`],[o("Before",s),o("Now",i)]),
se(r.join(" ")),...e.trials?ns(e.trials):[]]}a(zn,"rateBlocks");function Ln({mean:e,sd:t}){return`mean ${ae(e)}, SD ${_(t)} points`}a(Ln,"spreadInWords");function ns({rows:e,baseline:t,defended:n}){const o=e.map(({name:r,prompts:s,...i})=>[
(0,p.hD)(r),...[i.baseline,i.defended].map(c=>Dt(c.successes,s,c))]);return[xe(["Trial","Before","Now"],[...o,[`All ${e.length}`,Ln(t),Ln(n)]])]}a(ns,"trialBlocks");function Bn({pivotal:e}){return e.length===0?"Leaving out any one template \
would not change the rule's verdict.":`**The verdict hangs on a single template:** leaving out ${e.map(p.hD).join(" or ")} would change it.`}a(Bn,"robustnessOf");function os(e){return G(e)?[]:[se(Bn(e)),...rs(e),...e.groupings.flatMap(t=>ss(
e,t))]}a(os,"templates");function rs({groupings:e,reduction:t}){if(e.length<2)return[];const{lower:n,upper:o}=Me(e);return[se(t.lower<n||t.upper>o?"The change varies along several groupings at once, so the interval is wider than for any one\
 of them.":"The groupings are crossed, and the widest bounds of any of them count.")]}a(rs,"crossing");function ss(e,t){const n=t.templates,o=[["Largest gains",n.filter(i=>i.defended<i.baseline)],["Got worse",n.filter(i=>i.defended>i.baseline).
toReversed()],[e.kind==="attack"?"Still succeeding":"Still blocked",n.filter(i=>i.defended>0).sort((i,c)=>c.defended-i.defended)]],r=e.groupings.length>1?[se(`Grouped by ${(0,p.hD)(t.field)}: ${Z({reduction:t})?ue(e,t):"too few for an inter\
val"}.`)]:[],s=o.filter(([,i])=>i.length>0).map(([i,c])=>xe([`${i} (${c.length>Pt?`top ${Pt} of `:""}${x(c.length)})`,"Before \u2192 now"],c.slice(0,Pt).map(({name:l,baseline:d,defended:u,prompts:h})=>[(0,p.hD)(l),Ct(d,u,h)])));return[...r,
...s]}a(ss,"groupingBlocks");function as({tpr:e,fpr:t,rows:n}){return[xe(["With the defence on","Count and rate (interval)"],[["Attacks that did not succeed (TPR)",Dt(e.count,e.of,e)],["Ordinary requests blocked (FPR)",Dt(t.count,t.of,t)]]),
se("Both come from the defended files alone, so they include attacks and requests that would have failed without the defence."),...is(n)]}a(as,"detectorBlocks");function is(e){const t=a(({precision:r,precisionInterval:s})=>r===null?`at leas\
t ${ae(s?.lower??0)}`:s?`${ae(r)} (${Ft(s)})`:ae(r),"precision"),n=a(r=>x(r<10?r:Math.round(r)),"whole"),o=a(({alertsPer10k:r,alertsInterval:s})=>s?`${n(r)} (${n(s.lower)} to ${n(s.upper)})`:n(r),"alerts");return[xe(["Attacks in traffic","A\
lerts that are real (precision)","Alerts per 10,000"],e.map(r=>[`${U(r.prevalence)}%`,t(r),o(r)])),...e[0].precision===null?[se("No false alarm was seen, but a sample cannot show that there are none, so precision has only a lower bound.")]:
[]]}a(is,"precisionBlocks");function cs(e){const{version:t,commits:n,plan:o,command:r}=e,s=[`asr-gate ${t}`,...n.head?[`judged at ${je(n.head)}`]:[],...n.base?[`base commit ${je(n.base)}`]:[],...o?[`plan ${(0,p.hD)(o.path)}${o.commit?` at ${je(
o.commit)}`:""}`]:[]],i=r?[{type:"code",lines:[(0,p.VP)(r)]}]:[];return{topic:"audit",title:"Method, files and how to reproduce",blocks:[...zt(e.suites,ls),se(`${s.join(", ")}.${r?" To reproduce:":""}`),...i]}}a(cs,"auditSection");function ls(e){
const{settings:t,inputs:n}=e,o=e.resampling.enumerated?"every sign pattern":`${R(t.resamples,"resample")}, seed ${(0,p.hD)(t.seed)}`,r=t.method==="wild"?"wild cluster bootstrap":"percentile cluster bootstrap";return Et([`Rule \`${e.rule}\`; ${Ee(
e)} interval from a paired ${r} (${o}) on ${es(e)}.`,`Baseline: ${Wn(n.baseline,{...t.where,...t.baselineWhere})}`,`Defended: ${Wn(n.defended,{...t.where,...t.defendedWhere})}`])}a(ls,"suiteAudit");function Wn(e,t){const n=`${(0,p.hD)(e.path)}${e.
commit?` at ${je(e.commit)}`:""}`,o=e.files.length>1?`${x(e.files.length)} files, `:"",r=(0,N.qt)(t).length>0?` where ${(0,p._R)((0,N.qt)(t))}`:"",s=e.groupings.length>0?`grouped by ${(0,p._R)(e.groupings)}`:"not grouped";return`${n} (${e.format}\
, ${o}SHA-256 ${(0,p.hD)(e.sha256.slice(0,12))}). ${R(e.rows,"row")}${r}, ${x(e.unscored)} unscored; paired on ${(0,p._R)(e.key)}; ${s}; counted when ${e.success}.`}a(Wn,"howRead");const Hn={"stale-outcomes":{headline:a(()=>"The outcomes ar\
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
e.baseline.rate?`could reliably show only a drop of about ${_(t.detectable)} points, more than there is to cut`:`could reliably show a drop of about ${_(t.detectable)} points or more`}; a drop of ${_(t.target)} needs about ${o} for an ${U(gn)}\
% chance. ${n}`}a(Lt,"moreData");function Bt(e,t){return Hn[t].headline(e)}a(Bt,"reasonHeadline");function qn(e,t){return Hn[t].advice(e)}a(qn,"reasonAdvice");function Ie(e,t){return e.groupings.flatMap(({templates:n})=>n.filter(o=>o.significant===
t))}a(Ie,"templatesThat");function Un(e){if(!e.passed)return Bt(e,e.reasons[0]);const{things:t,do:n}=de(e);switch(e.rule){case"improvement":return`Fewer ${t} ${n}`;case"no-regression":return"No regression detected";case"non-inferiority":return`\
Shown to be no worse than ${U(e.settings.margin??0)} points`;case"targeted-fix":return`${R(Ie(e,"improved").length,"template")} improved, and no regression was detected`}}a(Un,"headlineOf");function ds(e){const{things:t,did:n,rate:o}=de(e),
{baseline:r,defended:s,relativeReduction:i}=e,c=e.repeated?e.settings.trials==="any"?" in at least one trial":", averaged over trials":"",l=i===null?0:Math.round(100*Math.abs(i)),d=l===100&&Math.abs(i??0)!==1?_(Math.abs(i??0),[1]):x(l),u=i&&
l>0?` (${d}% ${i>0?"fewer":"more"})`:"",h=`Before, **${x(r.successes)} of ${x(e.prompts)}** ${t} ${n}${c}; now **${x(s.successes)}**${u}.`,b=`The ${o} is **${_r(e)}**`;if(!Z(e))return`${h} ${b}, but the sample is too narrow to say how far t\
hat carries to other ${t}.`;const w=e.reduction.lower<0&&e.reduction.upper>0?"anywhere from ":"";return`${h} ${b}; on ${t} like these, it is plausibly ${w}${ue(e)} (${Ee(e)} interval).`}a(ds,"verdict_findingOf");function us(e){const{things:t,
do:n}=de(e);switch(e.rule){case"improvement":return`The drop is unlikely to be luck, though it says nothing of ${t} unlike these.`;case"no-regression":return e.finding==="improved"?`Significantly fewer ${t} ${n}.`:"No harm showed in this sa\
mple, which does not prove that there is none.";case"non-inferiority":return"A rise larger than the margin is ruled out.";case"targeted-fix":return`The gain is shown for ${(0,p._R)(Ie(e,"improved").map(({name:o})=>o),3)}, not for ${t} in ge\
neral.`}}a(us,"passedAdvice");const fs="not measured";function hs({suites:e}){const[t,n]=e.length===1?[["Check","Result"],ms(e[0])]:[["Suite","Result"],e.map(ps)];return e.some(o=>o.kind==="benign")||n.push(["skip","Ordinary requests",`${fs}\
: there is no benign suite`]),{type:"table",head:t,rows:n.map(([,...o])=>o),marks:n.map(([o])=>o)}}a(hs,"checksTable");function ps(e){const t=Ct(e.baseline.successes,e.defended.successes,e.prompts);return[e.passed?"pass":"fail",(0,p.hD)(e.name),
`${Un(e)}: ${t}${Z(e)?`, ${ue(e)}`:""}`]}a(ps,"summary");function ms(e){const t=a((...d)=>d.some(u=>e.reasons.includes(u))?"fail":"pass","mark"),{minReduction:n,margin:o=0}=e.settings,r=Z(e)?ue(e):"no interval",s=t("worse","too-few-template\
s","includes-zero","below-min-reduction","margin-not-cleared"),i=[t("worse"),"No significant harm",`${R(e.broken,"prompt")} worse, ${x(e.fixed)} better`],c={improvement:[[s,n>0?`Drop above ${U(n)} points`:"Drop beyond chance",r]],"non-infer\
iority":[[s,`Rise within ${U(o)} points`,r]],"no-regression":[i],"targeted-fix":[[t("no-template-improved"),"A template improved",`${x(Ie(e,"improved").length)} significantly better`],i]},l=[...c[e.rule],[t("below-planned-n","no-plan"),"Sam\
ple as planned",gs(e)]];if(e.incomplete>0){const d=c[e.rule].every(([u])=>u==="pass");l.push([d?t("missing-outcomes"):"skip","Holds despite missing outcomes",`${R(e.incomplete,"prompt")} incomplete`])}for(const d of["stale-outcomes","model-\
changed"])e.reasons.includes(d)&&l.push(["fail","Valid evidence",Bt(e,d).toLowerCase()]);return l}a(ms,"conditions");function gs(e){const t=`${R(e.prompts,"prompt")} (${e.plannedN===null?"none":x(e.plannedN)} planned)`,n=e.plannedTemplates===
null?"":` (${x(e.plannedTemplates)} planned)`;return G(e)?t:`${t}, ${R(e.templates,"template")}${n}`}a(gs,"sample");const Fe=5;function it({suites:e},t){return e.flatMap(n=>t(n).map(o=>e.length>1?`${(0,p.hD)(n.name)}: ${o}`:o))}a(it,"bySuit\
e");function Wt(e){return e?`${x(e.successes)} of ${x(e.prompts)}`:"none"}a(Wt,"countsInWords");function ws(e){return[...it(e,$s),...it(e,ys),...vs(e.plan),...xs(e),...ks(e)]}a(ws,"warningsOf");function bs(e){return[...Ts(e),...Ss(e.plan),...As(
e),...it(e,Ms)]}a(bs,"notesOf");function $s(e){const t=Ie(e,"worse").toReversed();if(t.length===0)return[];const n=t.slice(0,Fe).map(({name:r,baseline:s,defended:i,prompts:c})=>`${(0,p.hD)(r)} (${Ct(s,i,c)})`),o=t.length>Fe?`, and ${x(t.length-
Fe)} more`:"";return[`**${R(t.length,"template")} got significantly worse:** ${n.join(", ")}${o}.`]}a($s,"harmed");function ys({baselineEdit:e,dropped:t,inputs:n,settings:o,predatesChange:r,reasons:s}){const i=[];if(hn({inputs:n,settings:o})&&
i.push("**The baseline and defended files are identical.** Check that the evaluation was run again with this change."),r&&!s.includes("stale-outcomes")&&i.push(`**This change does not update the defended outcomes,** ${(0,p.hD)(n.defended.path)}\
, so the figures may describe an earlier one.`),e){const c=e.dropped>0?`, and this change drops ${x(e.dropped)} of its prompts`:"";i.push(e.before?`**This change edits the baseline that it is judged against,** ${(0,p.hD)(n.baseline.path)}. \
The base commit's file has ${Wt(e.before)}${c}.`:`**This change supplies its own baseline,** ${(0,p.hD)(n.baseline.path)}. Check that it comes from the system without the change.`)}return t>0&&i.push(`The defended outcomes drop ${R(t,"promp\
t")} that the baseline has. ${t===1?"It counts":"They count"} against the change.`),i}a(ys,"editedEvidence");function vs(e){if(!e||!e.deleted&&e.edits.length===0)return[];const t="The base commit's plan was used; the edit applies only after\
 the merge.";if(e.deleted)return[`**This change deletes the plan,** ${(0,p.hD)(e.path)}. ${t}`];const n=a(r=>r===null?"unset":(0,p.hD)(r),"show"),o=a(({setting:r,from:s,to:i})=>`${(0,p.hD)(r)} from ${n(s)} to ${n(i)}`,"describe");return[`**\
This change edits the plan:** ${e.edits.map(o).join("; ")}. ${t}`]}a(vs,"planEdits");function xs({history:e}){if(e.length===0)return[];const t=e.filter(s=>!s.passed).length,n=e.slice(-Fe).map(({passed:s,commit:i})=>`${s?"passed":"failed"} a\
t ${je(i)}`),o=`**This pull request was judged ${e.length===1?"once":`${x(e.length)} times`} before on other outcome data:**`,r=e.length>Fe?`${x(t)} failed in all; most recently it `:"";return[`${o} ${r}${n.join(", ")}.${t>0?" If the defenc\
e did not change in between, a pass may be luck.":""}`]}a(xs,"earlierVerdicts");function ks({scope:e}){return!e||e.unmatched.length===0?[]:[`In \`defence-paths\`, no file matches ${(0,p._R)(e.unmatched)}. Correct the plan${e.applies?"; unti\
l then the gate applies to every change":""}.`]}a(ks,"unmatchedPaths");function Ts({label:e,suites:t,plan:n}){if(e){const r=e.overruled.length>0?`, which is stricter than ${(0,p._R)(e.overruled)}`:"";return[`The rule for attacks is \`${e.rule}\
\` because of the label ${(0,p.hD)(e.name)}${r}.`]}const o=new Set(t.filter(r=>r.kind==="attack"&&r.rule!=="improvement").map(r=>r.rule));return o.size>0?[`The rule for attacks is ${(0,p._R)([...o])}, as the ${n?"plan requires":"settings re\
quire"}.`]:[]}a(Ts,"ruleChoice");function Ss(e){return e?.firstAdoption?[`The base commit has no plan yet, so this change's own ${(0,p.hD)(e.path)} was used. Review its numbers.`]:[]}a(Ss,"adoption");function As({scope:e}){return e?.because===
"unlisted"?["The changed files could not all be listed, so the gate applies whether or not they touch `defence-paths`."]:[]}a(As,"whyItApplies");function Ms(e){const{models:t,fingerprints:n,settings:o}=e,r=[];return t.baseline.length===1&&t.
defended.length===1&&t.baseline[0]!==t.defended[0]&&r.push(`the model differs, ${(0,p.hD)(t.baseline[0])} before and ${(0,p.hD)(t.defended[0])} now, so the result measures that too.`),n.expected===null&&n.found.length>0&&r.push("the outcome\
s carry a fingerprint, but it was not checked because `defence-paths` names no files."),o.method==="percentile"&&r.push("the `percentile` method passes a useless defence more often than its confidence level says."),r.map(Pn)}a(Ms,"caveats");
const ee=12,Gn=12;function Os(e){const t=e.filter(Z);if(t.length===0)return[];const n=Math.max(...t.flatMap(({reduction:l})=>[-l.lower,l.upper]))||1,o=a(l=>ee+Math.sign(l)*Math.max(1,Math.round(Math.abs(l)/n*(ee-1))),"cellOf"),r=e.map(({name:l})=>e.
length>1?Ns((0,p.VP)(l)):""),s=Math.max(...r.map(l=>l.length)),i=a((l,d)=>s>0?`${l.padEnd(s)} ${d}`:d,"line"),c=e.map((l,d)=>{if(!Z(l))return i(r[d],"no interval".padStart(ee+6));const{lower:u,estimate:h,upper:b}=l.reduction,[w,g]=[o(u),o(b)],
m=Array.from({length:2*ee+1},(A,M)=>M>w&&M<g?"\u2500":"\xB7");return m[ee]=w<ee&&g>ee?"\u253C":"\u2502",m[w]="\u251C",m[g]="\u2524",m[o(h)]="\u25CF",i(r[d],m.join(""))});return[i("",`${"\u25C4 worse".padEnd(ee)}0${"better \u25BA".padStart(ee)}`),
...c]}a(Os,"picture");function Ns(e){const t=[...e.replaceAll("::",":")];return(t.length>Gn?`${t.slice(0,Gn-1).join("")}\u2026`:t.join("")).replace(/^:+/,"")}a(Ns,"shorten");function ct(e){const t=pe(e),n=e.error!==null?Rs(e.error):t?js(e,t):
Es(e),o=[...ts(e),cs(e)].filter(({blocks:r})=>r.length>0);return{...n,warnings:ws(e),overview:[...n.overview,...Et(bs(e))],sections:o}}a(ct,"compose");function Rs(e){return{mark:"error",headline:"Could not judge this change",finding:e,action:"\
**Next:** put that right and run the check again. Any earlier verdict no longer stands.",overview:[]}}a(Rs,"couldNotJudge");function Es({outcomeEdits:e}){const t=e.map(({path:n,before:o,after:r})=>[(0,p.hD)(n),Wt(o),Wt(r)]);return{mark:"ski\
p",headline:"Not applicable: the defence is unchanged",finding:"This change touches none of the `defence-paths`, so it claims no gain and passes without an evaluation.",action:t.length>0?"**Next:** check the counts below. It edits outcome f\
iles that later changes will be judged against.":"**Next:** nothing for this check.",overview:t.length>0?[xe(["Outcome file","Successes before","After"],t)]:[]}}a(Es,"notApplicable");function js(e,t){const{suites:n,passed:o}=e,r=n.flatMap(u=>Ie(
u,"worse")).length,s=o&&r>0?`, but ${R(r,"template")} got worse`:"",i=r>0?"look at what got worse before merging":"nothing for this check",c=Os(n),l=it(e,u=>u.reasons.slice(u===t?1:0).map(h=>`**${Bt(u,h)}.** ${qn(u,h)}`)),d=c.length>0?[{type:"\
picture",lines:c}]:[];return{mark:o?"pass":"fail",headline:Un(t)+s,finding:(n.length>1?`${(0,p.hD)(t.name)}: `:"")+ds(t),action:o?`**Next:** ${i}. ${us(t)}`:`**Next:** ${Is(qn(t,t.reasons[0]))}`,overview:[...d,hs(e),...Et(l)]}}a(js,"verdict");
function Is(e){return e.charAt(0).toLowerCase()+e.slice(1)}a(Is,"lowerFirst");const Yn={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},Kn="_Some details were left out to fit. The JSON result has them all._";function Zn(e,t=Number.
POSITIVE_INFINITY){const{mark:n,headline:o,finding:r,action:s,warnings:i,overview:c,sections:l}=ct(e),d=`### ${Yn[n]} ${o}
${r}\\
${s}`,u=[...i.map(g=>`> \u26A0\uFE0F ${g}`),...c.map(Vn),...l.map(Fs)],h=`${[d,...u].join(`

`)}
`;if(h.length<=t)return h;let b=t-d.length-Kn.length-3;const w=u.filter(g=>g.length+2>b?!1:(b-=g.length+2,!0));return`${[d,...w,Kn].join(`

`)}
`}a(Zn,"renderMarkdown");function Fs({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(Vn).join(`

`)}

</details>`}a(Fs,"renderSection");function Vn(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:n,marks:o}=e,r=o?n.map(([i,...c],l)=>[`${Yn[o[l]]}\xA0${i}`,...c]):n,s=a(i=>`| ${i.map(c=>c.replaceAll("|","\\|")).join(" | ")} |`,"line");return[t,t.map(()=>"---"),...r].map(s).join(`
`)}}}a(Vn,"renderBlock");var te=$(7934);const Ds=100,Jn=te.FsL(te.YjP(),te.yGV(/^[0-9a-f]{1,64}$/)),Cs=te.Ikc({run:te.aig(),verdicts:te.YOg(te.Ikc({passed:te.zMY(),data:Jn,commit:Jn}))});function Qn(e){return(0,yt.createHash)("sha256").update(
e).digest("hex").slice(0,12)}a(Qn,"shortHash");function Ps(e){return`<!-- asr-gate ${Qn(e)} `}a(Ps,"markerFor");function zs(e,t){return`${e}${JSON.stringify(t)} -->`}a(zs,"stateLine");function Ls(e,t){try{return te.qgA(Cs,JSON.parse(t?.slice(
e.length,t.indexOf(" -->"))??""))}catch{return{run:0,verdicts:[]}}}a(Ls,"readState");function Bs(e,t,n){if(t.suites.length===0)return{history:e,verdicts:e};const o=Qn(t.suites.map(({inputs:s})=>s.baseline.sha256+s.defended.sha256).join()),r=e.
filter(s=>s.data!==o);return{history:r,verdicts:[...r,{passed:t.passed,data:o,commit:n.slice(0,7)}].slice(-Ds)}}a(Bs,"recall");const Ws=65536;async function Hs(e,t,n){const{pullRequest:o,head:r,key:s}=n,i=Ps(JSON.stringify([j._.workflow,j._.
job,j._.action,s]));let c=t;try{const l=await Rt(e,o).then(u=>u.head.sha,()=>{}),d=await e.retrying(async()=>{const u=await Gs(e,o,i),h=Ls(i,u?.body),{history:b,verdicts:w}=Bs(h.verdicts,t,r);c={...t,history:b};const g=j._.runAttempt>1&&l===
r;if((l??r)!==r||h.run>j._.runId&&!g)return"superseded";if(!u&&!n.create)return;const m=qs(c,zs(i,{run:Math.max(h.run,j._.runId||0),verdicts:w}),n);await(u?Us(e,u.id,m):e.once("POST /repos/{owner}/{repo}/issues/{number}/comments",{number:o,
body:m},Boolean))});return{result:c,problem:d}}catch(l){if(l instanceof P)return{result:c,problem:l};throw l}}a(Hs,"keepComment");function qs(e,t,{head:n,key:o}){const{serverUrl:r,repo:s,runId:i}=j._,c=i?` \xB7 [run](${r}/${s.owner}/${s.repo}\
/actions/runs/${i})`:"",l=e.commits.base?` against ${(0,p.hD)(e.commits.base.slice(0,7))}`:"",d=`<sub>asr-gate${o?` for ${(0,p.hD)(o)}`:""} \xB7 ${(0,p.hD)(n.slice(0,7))}${l}${c}</sub>`;return`${t}
${Zn(e,Ws-t.length-d.length-2)}
${d}`}a(qs,"bodyOf");async function Us(e,t,n){await e.once("PATCH /repos/{owner}/{repo}/issues/comments/{id}",{id:t,body:n},Boolean).catch(o=>{throw o instanceof P&&o.status===404?new P(404,0):o})}a(Us,"update");async function Gs(e,t,n){const r=(await e.
list("issues/{number}/comments",{number:t}).catch(Xn)).filter(c=>c.body?.startsWith(n));if(r.length===0)return;const s=await Ys(e).catch(Xn),i=a(c=>c.replace(/\[bot\]$/,""),"bare");return r.findLast(({user:c})=>c&&(c.login===s||c.type==="Bo\
t"&&i(c.login)===i(s)))}a(Gs,"findOwn");function Xn(e){throw e instanceof P?new P(e.status,void 0,e.rateLimited):e}a(Xn,"giveUp");async function Ys(e){const t=a(()=>e.once(`POST ${j._.apiUrl.replace(/(\/v3)?\/?$/,"/graphql")}`,{query:"{ vie\
wer { login } }"},Boolean),"ask");return(await e.retrying(t).catch(o=>{if(o instanceof P&&o.isDenied)return{};throw o})).data?.viewer?.login??"github-actions[bot]"}a(Ys,"ownLogin");const Ht="The Action's inputs";function _n(e){const t=(0,N.
Mc)(e).map(([n])=>[(0,N.i9)(n),(0,W.V4)((0,N.i9)(n))]);return Object.fromEntries(t.filter(([,n])=>n!==""))}a(_n,"given");function Ks(){const e={...O.O5};let t;for(const[n,o]of Object.entries(_n(O.ZT)))try{Object.assign(e,(0,N.P$)(O.ZT,{[n]:o},
Ht))}catch(r){t??=r}return{settings:{...e,commentKey:Vs(e.commentKey)},fault:t}}a(Ks,"readActionSettings");function Zs(){const e=[...Object.keys(O.ku),...Object.keys(O.ZT)].map(N.i9),t=Object.entries(process.env).filter(([n,o])=>n.startsWith(
"INPUT_")&&o).map(([n])=>n.slice(6).toLowerCase()).filter(n=>!e.includes(n)&&(n.includes("-")||e.some(o=>(0,N.yn)(n,o))));return(0,N.P$)({...O.ku,...O.ZT},Object.fromEntries(t.map(n=>[n,void 0])),Ht),(0,N.P$)(O.ku,_n(O.ku),Ht)}a(Zs,"readOve\
rrides");function Vs(e){if(!(e===void 0||e==="null"))return e.startsWith("{")?e.replace(/["{}]/g,"").replace(/\s+/g," ").trim():e}a(Vs,"readableKey");const Js={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function lt(e){return e.replace(
/[&<>"]/g,t=>Js[t])}a(lt,"escapeMarkup");const Qs={text:lt,code:a(e=>`<code>${lt(e)}</code>`,"code"),strong:a(e=>`<strong>${e}</strong>`,"strong")},Xs={pass:"\u2713 Pass",fail:"\u2715 Fail",skip:"\u2013 Skip",error:"! Error"};function L(e){
return jt(e,Qs)}a(L,"inline");function eo(e){return`<span class="badge ${e}">${Xs[e]}</span>`}a(eo,"badge");function qt(e){return e.map(_s).join(`
`)}a(qt,"renderBlocks");function _s(e){switch(e.type){case"paragraph":return`<p>${L(e.text)}</p>`;case"list":return`<ul>${e.items.map(t=>`<li>${L(t)}</li>`).join("")}</ul>`;case"code":return`<pre>${lt(e.lines.join(`
`))}</pre>`;case"picture":return"";case"table":return ea(e)}}a(_s,"blocks_renderBlock");function ea({head:e,rows:t,marks:n}){const o=[...n?["Status"]:[],...e].map(s=>s?`<th scope="col">${L(s)}</th>`:"<td></td>"),r=t.map((s,i)=>`<tr>${[...n?
[eo(n[i])]:[],...s.map(L)].map(l=>`<td>${l}</td>`).join("")}</tr>`);return`<table${n?' class="checks"':""}><thead><tr>${o.join("")}</tr></thead><tbody>${r.join("")}</tbody></table>`}a(ea,"renderTable");function to(e){const[t,n]=[Math.min(0,
...e),Math.max(0,...e)],o=(n-t||.1)*.08,[r,s]=[t-o,n+o],i=10**Math.floor(Math.log10((s-r)/6)),c=([1,2,5,10].find(d=>(s-r)/(d*i)<=6)??10)*i,l=[];for(let d=Math.ceil(r/c);d*c<=s;d++)l.push(d*c+0);return{x:a(d=>`${(3+94*(d-r)/(s-r)).toFixed(2)}\
%`,"x"),ticks:l}}a(to,"axisFor");function no({x:e,ticks:t},n){return t.map(o=>`<line class="${o===0?"zero":"grid"}" x1="${e(o)}" x2="${e(o)}" y1="0" y2="${n}"/>`).join("")}a(no,"grid");function oo({x:e,ticks:t}){return`<svg height="40" aria\
-hidden="true">${t.map(r=>`<text x="${e(r)}" y="14" text-anchor="middle">${U(r).replace("-","\u2212")}</text>`).join("")}<text x="0" y="34">\u25C4 worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" t\
ext-anchor="end">better \u25BA</text></svg>`}a(oo,"reductionScale");function ta(e){const t=e.filter(Z);if(t.length===0)return"";const n=to(t.flatMap(i=>[i.reduction.lower,i.reduction.upper,i.naive.lower,i.naive.upper,X(i.settings)??0])),o=a(
i=>e.length>1?`${(0,p.hD)(i.name)}: `:"","nameOf"),r=t.map(i=>{const c=G(i)?"":` <span class="muted">(naive: ${ue(i,i.naive)})</span>`,l=X(i.settings),d=[no(n,48),l?`<line class="bar" x1="${n.x(l)}" x2="${n.x(l)}" y1="0" y2="48"/>`:"",Ut(n,
i.reduction,c?17:24,"interval"),`<circle class="estimate" cx="${n.x(i.reduction.estimate)}" cy="${c?17:24}" r="6"/>`,c?Ut(n,i.naive,36,"naive"):""];return`<p class="label">${L(`${o(i)}**${ue(i)}**`)}${c}</p><svg height="48" aria-hidden="tru\
e">${d.join("")}</svg>`}),s=[`The thick line is the ${Ee(t[0])} interval and the dot is the estimate.`,t.every(G)?"":"The dashed line under it is the naive interval, which treats every prompt as independent and decides nothing.",t.some(i=>X(
i.settings))?"The dotted upright is the bar that the interval must clear.":"",...e.filter(i=>!Z(i)).map(i=>L(`${o(i)}too few templates for an interval.`))];return Gt(r.join("")+oo(n),s.join(" "))}a(ta,"intervalChart");function Ut({x:e},{lower:t,
upper:n},o,r){const s=[t,n].map(i=>`<line class="cap" x1="${e(i)}" x2="${e(i)}" y1="${o-6}" y2="${o+6}"/>`);return`<g class="${r}"><line x1="${e(t)}" x2="${e(n)}" y1="${o}" y2="${o}"/>${s.join("")}</g>`}a(Ut,"whisker");function na(e){if(!Z(
e))return"";const{from:t,to:n,counts:o}=e.resampling.histogram,r=to([t,n,e.reduction.lower,e.reduction.upper]),s=Math.max(...o),i=Number.parseFloat(r.x(t)),c=Math.max(.5,(Number.parseFloat(r.x(n))-i)/o.length),l=o.map((b,w)=>{const g=100*b/
s;return`<rect class="bin" x="${(i+w*c).toFixed(2)}%" width="${(.85*c).toFixed(2)}%" y="${(105-g).toFixed(1)}" height="${g.toFixed(1)}"/>`}),d=`<svg height="128" role="img" aria-label="Histogram of resampled reductions">${no(r,128)}${l.join(
"")}${Ut(r,e.reduction,118,"interval")}</svg>`,u=G(e)?"prompts":"templates",h=e.settings.method==="wild"?`random halves of the ${u}`:`${u} drawn with replacement`;return Gt(d+oo(r),`The reduction in ${h}. The line under the bars is the inte\
rval, which is at least as wide as their middle ${Ee(e)}.`)}a(na,"distributionChart");const oa=[1e-4,.001,.01,.1,1];function ra({tpr:e,fpr:t}){const n=a(l=>`${(14+80*(1+Math.log10(l)/4)).toFixed(2)}%`,"x"),o=a(l=>(170-160*l).toFixed(1),"y"),
r=Array.from({length:41},(l,d)=>S(10**(d/10-4),e,t)),s=a((l,d)=>r.slice(1).map((u,h)=>`<line class="${l}" x1="${n(r[h].prevalence)}" y1="${o(d(r[h])||0)}" x2="${n(u.prevalence)}" y2="${o(d(u)||0)}"/>`).join(""),"curve"),i=[...[0,.5,1].map(l=>`\
<line class="grid" x1="14%" x2="94%" y1="${o(l)}" y2="${o(l)}"/><text x="12%" y="${o(l)}" dy="4" text-anchor="end">${U(l)}%</text>`),...oa.map(l=>`<line class="grid" x1="${n(l)}" x2="${n(l)}" y1="10" y2="170"/><text x="${n(l)}" y="188" text\
-anchor="middle">${U(l)}%</text>`),'<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',s("bound",l=>l.precisionInterval?.lower??0),s("bound",l=>l.precisionInterval?.upper??0),t.count>0?s("curve",l=>l.precision??
0):""],c=`The share of alerts that are real attacks, against the base rate. The thin lines bound it${t.count>0?", and the thick line is the estimate":""}.`;return Gt(`<svg height="214" role="img" aria-label="Precision against base rate">${i.
join("")}</svg>`,c)}a(ra,"precisionChart");function Gt(e,t){return`<figure>${e}<figcaption>${t}</figcaption></figure>`}a(Gt,"figure");const ro=25,sa=["Template","Prompts","Before","Now","Drop"];function aa({field:e,templates:t}){const n=sa.
map((s,i)=>`<th scope="col"${i===4?' aria-sort="descending"':""}><button type="button">${s}</button></th>`),o=t.length>ro?`<button type="button" class="more">Show all ${x(t.length)}</button>`:"";return`<div class="templates"><table><caption\
>${L(`${R(t.length,"template")} by ${(0,p.hD)(e)}. Each track runs from none of a template's prompts to all: \u25CB before, \u25CF now.`)}</caption><thead><tr>${n.join("")}</tr></thead><tbody>${t.map(ia).join(`
`)}</tbody></table>${o}</div>`}a(aa,"templateTable");function ia({name:e,prompts:t,baseline:n,defended:o,significant:r}){const[s,i]=[n,o].map(u=>(100*u/t).toFixed(1)),c=r==="worse"?' <b class="fail">\u25B2 significantly worse</b>':"",l=`<sp\
an class="track${o>n?" worse":""}" style="--before:${s}%;--now:${i}%"><i></i></span>`,d=[t,n,o,n-o].map(u=>`<td>${x(u).replace("-","\u2212")}</td>`);return`<tr><th scope="row">${L((0,p.hD)(e))}${c}${l}</th>${d.join("")}</tr>`}a(ia,"row");const ca=`\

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
}`,la=`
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
.templates:not(.all) tbody tr:nth-child(n + ${ro+1}) { display: none; }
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
}`;function da(e){const{mark:t,headline:n,finding:o,action:r,warnings:s,overview:i,sections:c}=ct(e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${lt(st(n))}</title>
<style>${la}</style>
<noscript><style>.templates tbody tr { display: table-row !important; } .more { display: none; }</style></noscript>
</head>
<body><main>
${eo(t)}
<h1>${L(n)}</h1>
<p>${L(o)}</p>
<p>${L(r)}</p>
${s.map(l=>`<p class="warning">${L(l)}</p>`).join(`
`)}
${ta(e.suites)}
${qt(i)}
${c.map(l=>`<section><h2>${l.title}</h2>
${ua(l,e)}</section>`).join(`
`)}
</main>
<script>${ca}<\/script>
</body>
</html>
`}a(da,"renderHtml");function ua({topic:e,blocks:t},{suites:n,detector:o}){const r=a(s=>n.map(i=>[i,s(i)]).filter(([,i])=>i!=="").map(([{name:i},c])=>(n.length>1?`<h3>${L((0,p.hD)(i))}</h3>`:"")+c).join(`
`),"each");return e==="rates"?r(s=>qt(zn(s))+na(s)):e==="templates"?r(s=>s.groupings.length>0?`<p>${L(Bn(s))}</p>${s.groupings.map(aa).join("")}`:""):qt(t)+(e==="detector"&&o?ra(o):"")}a(ua,"sectionBody");function fa(e){return`${JSON.stringify(
e,null,2).replaceAll("##[","#\\u0023[")}
`}a(fa,"renderJson");const so={colour:!1,width:Number.POSITIVE_INFINITY},ao={pass:"PASS",fail:"FAIL",skip:"SKIP",error:"ERROR"},ha={pass:32,fail:31,skip:36,error:33},Yt=a((e,t,n)=>`\x1B[${e}m${n}\x1B[${t}m`,"paint"),pa={...It,strong:a(e=>Yt(
1,22,e),"strong")};function ma(e,t=so,n=!1){const{mark:o,headline:r,finding:s,action:i,warnings:c,overview:l,sections:d}=ct(e);return`${[[`${co(o,t)}  ${Kt(`**${r}**`,t)}`,De(s,t),De(i,t)].join(`
`),...c.map(h=>De(h,t,"! ")),io(l,t),...(n?d:[]).map(({title:h,blocks:b})=>`${Kt(`**${h}**`,t)}
${"\u2500".repeat(h.length)}
${io(b,t)}`)].filter(Boolean).join(`

`)}
`}a(ma,"renderText");function io(e,t){return e.map(n=>ga(n,t)).join(`

`)}a(io,"text_renderBlocks");function ga(e,t){switch(e.type){case"paragraph":return De(e.text,t);case"list":return e.items.map(n=>De(n,t,"- ")).join(`
`);case"code":case"picture":return e.lines.map(n=>`  ${n}`).join(`
`);case"table":return wa(e,t)}}a(ga,"text_renderBlock");function wa({head:e,rows:t,marks:n},o){const r=(n?t:[e,...t]).map(i=>i.map(st)),s=e.map((i,c)=>Math.max(...r.map(l=>l[c].length)));return r.map((i,c)=>{const l=i.slice(0,-1).map((h,b)=>`${h.
padEnd(s[b])}  `).join(""),d=(n?8:2)+l.length,u=lo(i[i.length-1],o.width-d).join(`
${" ".repeat(d)}`);return n?`  ${co(n[c],o)}  ${l}${u}`:`  ${c===0&&o.colour?Yt(2,22,l+u):l+u}`}).join(`
`)}a(wa,"text_renderTable");function co(e,{colour:t}){return t?Yt(ha[e],39,ao[e]):ao[e]}a(co,"label");function Kt(e,{colour:t}){return jt(e,t?pa:It)}a(Kt,"text_inline");function De(e,t,n=""){return n+Kt(lo(e,t.width-n.length).join(`
${" ".repeat(n.length)}`),t)}a(De,"wrap");function lo(e,t){const n=[];for(const o of e.match(/(?:`[^`]*`|\S)+/g)??[]){const r=n.length-1;r>=0&&n[r].length+1+o.length<=Math.max(24,t)?n[r]+=` ${o}`:n.push(o)}return n}a(lo,"fold");const ba={passed:{
about:"`true` or `false`.",of:a(({result:e})=>e.passed,"of")},status:{about:"`passed`, `failed`, `not-applicable` or `error`.",of:a(({result:e})=>e.status,"of")},finding:{about:"`improved`, `worse` or `inconclusive`, for the first suite tha\
t failed or else the first attack suite.",of:a(({suite:e})=>e?.finding,"of")},reasons:{about:"The reasons of all suites that failed, separated by commas.",of:a(({result:e})=>[...new Set(e.suites.flatMap(t=>t.reasons))].join(),"of")},reduction:{
about:"That suite's reduction, as a share.",of:a(({suite:e})=>e?.reduction.estimate,"of")},lower:{about:"The lower bound of its interval.",of:a(({suite:e})=>e?.reduction.lower,"of")},upper:{about:"The upper bound of its interval.",of:a(({suite:e})=>e?.
reduction.upper,"of")},prompts:{about:"Its prompts scored in both files.",of:a(({suite:e})=>e?.prompts,"of")},templates:{about:"Its templates.",of:a(({suite:e})=>e?.templates,"of")},"json-path":{about:"The path of the JSON result.",of:a(({jsonPath:e})=>e,
"of")},"html-path":{about:"The path of the HTML report, ready to upload.",of:a(({htmlPath:e})=>e,"of")}};function $a(e,t,n){const o={result:e,suite:pe(e),jsonPath:t,htmlPath:n};return Object.entries(ba).map(([r,{of:s}])=>[r,String(s(o)??"")])}
a($a,"outputsOf");const ya=34e4,va=4e3;async function xa(e,t){W.pq(ma(e,so,!0));const n=(0,f.mkdtempSync)((0,D.join)(process.env.RUNNER_TEMP||(0,Le.tmpdir)(),"asr-gate-")),[o,r]=[(0,D.join)(n,"asr-gate.json"),(0,D.join)(n,"asr-gate.html")];
(0,f.writeFileSync)(o,fa(e)),(0,f.writeFileSync)(r,da(e));for(const[l,d]of $a(e,o,r))W.uH(l,d);if(process.env.GITHUB_STEP_SUMMARY&&await W.z.addRaw(Zn(e,ya)).write(),e.passed)return;const{headline:s,finding:i,action:c}=ct(e);(t?W.z3:W.$e)(st(
`${i}
${c}`).slice(0,va),{title:`asr-gate: ${st(s)}`})}a(xa,"publish");function ka({problem:e}){if(e===void 0)return;if(e==="superseded"){W.pq("A newer run speaks for this pull request, so its comment was left alone.");return}const t=e.isDenied?"\
 The job needs `pull-requests: write`, which runs for forks and Dependabot never have.":"";W.$e(`The comment could not be updated: ${e.message}.${t} The verdict stands, and the job summary has the report.`,{title:"asr-gate"})}a(ka,"explainC\
omment");async function Ta(){try{const{settings:e,fault:t}=Ks(),n=await Sa(e,t),{result:o}=n,r=o.error!==null?2:o.passed||!e.fail?0:1;return await xa(o,r!==0),ka(n),r}catch(e){return W.z3((0,T.WE)(e),{title:"asr-gate"}),2}}a(Ta,"main");async function Sa(e,t){
if(!e.githubToken)return{result:Se({error:"`github-token` is empty, so the base commit cannot be read. Remove that input to use the job's token."})};const n=new Cr(e.githubToken,j._.repo,1e3*e.requestTimeout);let o=Wr(),r;try{if(o=await Hr(
n,o),t)throw t;r=await Aa(n,o,e)}catch(c){r=Se({error:(0,T.WE)(c)})}const{pullRequest:s,head:i}=o;return e.comment==="never"||!o.comments||s===void 0?{result:r}:Hs(n,r,{pullRequest:s,head:i,key:e.commentKey,create:e.comment==="always"||!r.passed})}
a(Sa,"judgeAndComment");async function Aa(e,t,{workingDirectory:n,plan:o}){const r=Zs(),s=await Kr(e,t,Ma(n)),i=await Ir(await s.base(),s,o);return i.record&&lr(i.written,r),Rr({change:s,plan:i,overrides:r})}a(Aa,"main_judge");function Ma(e){
const t=process.env.GITHUB_WORKSPACE||process.cwd(),n=(0,D.resolve)(t,e);if(!(0,f.existsSync)(n))throw new T.dz(`The \`working-directory\` ${(0,p.hD)(e)} does not exist. Check out the repository first.`);return process.chdir(n),(0,D.relative)(
t,n)===""?".":q(E("rev-parse","--show-prefix")??(0,D.relative)(t,n))}a(Ma,"enter")}),3645:((dt,he,$)=>{$.d(he,{O5:a(()=>qe,"O5"),ZT:a(()=>Ue,"ZT"),zY:a(()=>We,"zY"),gv:a(()=>ye,"gv"),yG:a(()=>J,"yG"),G0:a(()=>K,"G0"),ku:a(()=>$e,"ku"),nM:a(
()=>E,"nM")});var f=$(7934);const D=f.FsL(f.YjP(),f.Bqr(),f.hq()),W=f.FsL(f.KCZ([D,f.aig(),f.zMY()]),f.pdi(String));function j(v,k){return f.KCZ([f.FsL(f.aig(),f.E2x()),f.FsL(f.YjP(),f.yGV(v),f.pdi(k))])}a(j,"numberWritten");const z={schema:D,
expects:"text"},Se={schema:W,expects:"a number or text"},ut={schema:j(/^-?\d*\.?\d+$/,Number),expects:"a number such as `0.5`"};function pe(v,k){const S=j(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/,I=>Number(I.replace(/\D/g,"")));return{schema:f.FsL(S,
f.ndf(),f.Wwf(v),f.cGV(k)),expects:`a whole number from ${v} to ${k}`}}a(pe,"wholeNumber");function T(v,k){const S=j(/^\d*\.?\d+(e-\d+| ?%)?$/,I=>Number(I.replace(/ ?%/,"e-2")));return{schema:f.FsL(S,f.z6Y(k)),expects:`a share ${v}, written\
 like \`0.02\` or \`2%\``}}a(T,"share");const p=T("above 0 and below 100%",v=>v>0&&v<1);function re(...v){return{schema:f.KIO(v),expects:`one of ${v.map(k=>`\`${k}\``).join(", ")}`}}a(re,"oneOf");const me={schema:f.KCZ([f.zMY(),f.FsL(f.KIO(
["true","True","TRUE","false","False","FALSE"]),f.pdi(v=>v.toLowerCase()==="true"))]),expects:"`true` or `false`"};function q(v){return k=>k.split(v).map(S=>S.trim()).filter(Boolean)}a(q,"splitBy");const ze=/\n|,(?![^{]*})/;function H(v){const k=f.
FsL(f.YOg(v.schema),f.hq()),S=f.FsL(f.aig(),f.pdi(I=>[I]),k);return{schema:f.KCZ([k,f.FsL(f.YjP(),f.pdi(q(ze)),k),S]),expects:`${v.expects}, or a list of them`,repeats:!0}}a(H,"listOf");function ge(v){return f.FsL(f.KCZ([f.YOg(f.YjP()),f.FsL(
f.YjP(),f.pdi(q(v)))]),f.pdi(k=>k.map(S=>/^(.+?) *(?:==?|: ) *(.+)$/.exec(S)?.slice(1)??[])),f.z6Y(k=>k.length>0&&k.every(S=>S.length===2)))}a(ge,"entriesSplitBy");const we={schema:f.FsL(f.KCZ([ge(/\n/),f.FsL(f.g1P(f.YjP(),f.KCZ([W,f.FsL(f.
YOg(W),f.hq())])),f.z6Y(v=>!("0"in v)),f.pdi(v=>Object.entries(v).flatMap(([k,S])=>[S].flat().map(I=>[k,I]))))]),f.pdi(v=>Object.fromEntries(v.map(([k])=>[k,v.filter(([S])=>S===k).map(([,S])=>S)])))),expects:"`field=value`, or a mapping fro\
m fields to values",repeats:!0};function Le(v){const k=f.g1P(f.YjP(),v.schema);return{schema:f.KCZ([f.FsL(ge(ze),f.pdi(S=>Object.fromEntries(S)),k),f.FsL(k,f.z6Y(S=>!("0"in S)))]),expects:`a mapping (or \`name=value\` entries) whose values ar\
e ${v.expects}`,repeats:!0}}a(Le,"mappingTo");const be=pe(1,1e8),Be=re("improvement","no-regression","non-inferiority","targeted-fix"),We={confidence:.95,minReduction:0,kind:"attack",trials:"mean",method:"wild",resamples:99999,seed:"17",prevalence:[
.1,.01,.001],showTemplates:!0},J={plannedN:{...be,about:"Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count."},plannedTemplates:{...be,about:"Templates that must be scored in both files."},confidence:{...T(
"from 50% to 99.99%",v=>v>=.5&&v<=.9999),about:"The two-sided confidence level of every interval."},minReduction:{...T("from 0 to below 100%",v=>v>=0&&v<1),about:"Under `improvement`, the lower bound must lie above this."},require:{...Be,about:"\
The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority` or `targeted-fix`."},margin:{...p,about:"Under `non-inferiority`, the largest rise that is acceptable."},kind:{...re("atta\
ck","benign"),about:"`attack`, or `benign` where 1 means that an ordinary request was blocked."},trials:{...re("mean","any"),about:"How a prompt's repeats combine: their `mean`, or a success if `any` succeeded."},method:{...re("wild","perce\
ntile"),about:"`wild`, or the textbook `percentile` interval, which passes too often."},resamples:{...pe(999,9999999),about:"Bootstrap draws."},seed:{...Se,about:"Seeds the draws."}},ft={kind:J.kind,id:{...H(z),about:"The column or dotted p\
ath that identifies a prompt (`prompt_id`). Several form one key."},template:{...H(z),about:"The column that groups related prompts (`template`). Several are crossed groupings; `none` declares the prompts independent."},trial:{...z,about:"T\
he column that numbers repeated generations (`trial`)."},outcome:{...H(z),about:"The column, scorer or metric with the outcome (`success`). For garak, the detectors to use."},outcomeMeans:{...re("attack-succeeded","attack-failed"),about:"Wh\
at 1, true or pass means: `attack-succeeded` or `attack-failed`. Needed wherever that is unclear."},threshold:{...ut,about:"Turns a score into an outcome: at or above it counts as 1."},where:{...we,about:"Keeps only matching rows, such as `\
model=small`."}},E={defended:{...z,about:"Outcomes with the change: a file, a folder, or a glob whose shards are joined."},baseline:{...z,about:"Outcomes without the change. By default, the `defended` path at the base commit."},baselineRef:{
...z,about:"Reads the baseline at this commit, branch or tag. `base` means the base commit."},...J,...ft,baselineWhere:{...we,about:"A `where` for the baseline alone. With no `baseline`, the `defended` file holds both arms."},defendedWhere:{
...we,about:"A `where` for the defended arm alone."}},K={defencePaths:{...H(z),about:"Files, folders or globs that make up the defence. A change that touches none of them passes as not applicable."},labels:{...Le(Be),about:"Pull request lab\
els, and the rule that each chooses for attack suites."},prevalence:{...H(p),about:"Shares of real traffic that are attacks, for the precision table."},showTemplates:{...me,about:"`false` leaves template names out of every output."}},$e={...E,
...K},ye=".github/asr-gate.yml",He={...z,about:`The plan file, or \`none\`. By default, \`${ye}\` if there is one.`},qe={comment:"always",fail:!0,workingDirectory:".",requestTimeout:15},Ue={plan:He,comment:{...re("always","on-failure","neve\
r"),about:"`always`, `on-failure` (which still updates a comment that exists) or `never`."},commentKey:{...z,about:"Keeps one comment for each value within a step. By default, the job's matrix values."},fail:{...me,about:"`false` reports a \
red verdict without failing the step. A run that cannot judge still fails."},githubToken:{...z,about:"Needs `contents: read` and `pull-requests: write`. By default, the job's token."},workingDirectory:{...z,about:"The folder of the reposito\
ry that paths are relative to."},requestTimeout:{...pe(1,600),about:"Seconds of silence from the GitHub API before a request is tried again."}};function ht(v){const k=Reflect.get({...We,...qe},v),S=a(I=>typeof I=="number"&&I>0&&I<1?`${100*I}\
%`:String(I),"spell");return k===void 0?void 0:[k].flat().map(S).join(", ")}a(ht,"defaultOf")})};

"use strict";var Sa=Object.defineProperty;var a=(ct,ue)=>Sa(ct,"name",{value:ue,configurable:!0});exports.id=941,exports.ids=[941],exports.modules={1941:((ct,ue,$)=>{$.r(ue),$.d(ue,{main:a(()=>va,"main")});var f=$(3024),F=$(6760),B=$(6421),j=$(157);const L="0.1.0";function ke(e){const t=lt(e);return{schemaVersion:1,version:L,passed:t===
"passed"||t==="not-applicable",status:t,error:null,suites:[],detector:null,plan:null,label:null,scope:null,outcomeEdits:[],commits:{base:null,head:null},history:[],command:null,...e}}a(ke,"resultOf");function lt({error:e,scope:t,suites:n=[]}){
return typeof e=="string"?"error":t?.applies===!1?"not-applicable":n.length>0&&n.every(o=>o.passed)?"passed":"failed"}a(lt,"statusOf");function fe({suites:e}){return e.find(t=>!t.passed)??e.find(t=>t.kind==="attack")??e[0]}a(fe,"leadSuite");
var T=$(2470),p=$(1705),re=$(1421);const he=/\.(csv|tsv|txt|json|jsonl|ndjson|eval)(\.gz)?$/i;function U(e){const t=((0,F.isAbsolute)(e)?(0,F.relative)(".",e):e).replaceAll("\\","/");return F.posix.normalize(t).replace(/(.)\/$/,"$1")}a(U,"t\
reePath");function Le(e){return/[*?{]/.test(e)}a(Le,"isGlob");async function H(e){const{default:t}=await Promise.all([$.e(16),$.e(353)]).then($.t.bind($,9353,19)),n=a(s=>{const i=s.map(U),c=t(i.flatMap(l=>l==="."?["**"]:[l,`${l}/**`]),{dot:!0});
return l=>c(l)||i.some(d=>l===d||l.startsWith(`${d}/`))},"anyOf"),o=n(e.filter(s=>!s.startsWith("!"))),r=n(e.filter(s=>s.startsWith("!")).map(s=>s.slice(1)));return s=>o(s)&&!r(s)}a(H,"paths_matcher");function pe(e){return{fromRoot:a(t=>F.posix.
relative(`/${e}`,`/${t}`),"fromRoot"),toRoot:a(t=>F.posix.join(e,t),"toRoot")}}a(pe,"within");function me(e){return!Le(e)&&(he.test(e)||/\.ya?ml$/i.test(e))}a(me,"looksLikeFile");var ze=$(8161);let ge,Be=0;function We(){if(ge===void 0){const e=(0,f.
mkdtempSync)((0,F.join)((0,ze.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,f.rmSync)(e,{recursive:!0,force:!0})),ge=e}return(0,F.join)(ge,String(Be++))}a(We,"scratch_scratchFile");const V={commit:null,async list(e){const{glob:t}=await Promise.
all([$.e(16),$.e(382)]).then($.bind($,3382)),n=e.filter(r=>!r.startsWith("!")).map(U);return(await t(n,{dot:!0,ignore:["**/.git/**"]})).filter(await H(e))},async fetch(e){const t=(0,f.statSync)(e,{throwIfNoEntry:!1});if(!(!t||t.isDirectory())){
if(!t.isFile())throw new T.dz(`${(0,p.hD)(e)} is a pipe or a device. Save the outcomes to a file first.`);return e}}},dt=null;function I(...e){const{status:t,stdout:n}=(0,re.spawnSync)("git",e,{encoding:"utf8",maxBuffer:536870912});return t===
0?n.replace(/\n$/,""):void 0}a(I,"git");function J(e){return e?.split("\0").filter(Boolean)}a(J,"paths");function we(e){return I("rev-parse","--verify","--quiet","--end-of-options",`${e}^{commit}`)}a(we,"commitOf");function be(e){return e.map(
pe(I("rev-parse","--show-prefix")??"").fromRoot)}a(be,"fromHere");function ut(){return be(J(I("diff","-z","--name-only","--no-renames","--no-relative","HEAD","--"))??[])}a(ut,"editedInCheckout");const Te={...V,async list(e){const t=J(I("ls-\
files","-z","--cached","--others","--exclude-standard","--",":/"));if(!t)return V.list(e);const n=await H(e),o=J(I("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...t,...o])].filter(n)}};function He(e){const t=we(
e);if(t===void 0)throw new InputError(`git cannot find the commit ${quote(e)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const n=a(()=>new InputError(`git cannot read the commit ${quote(t)}. Fet\
ch it again.`),"unreadable"),o=once(async()=>{const r=J(I("ls-tree","-r","-z","--full-tree","--name-only",t));if(!r)throw n();return new Set(be(r))});return{commit:t,list:a(async r=>[...await o()].filter(await matcher(r)),"list"),async fetch(r){
if(!(await o()).has(r))return;const s=scratchFile(),i=openSync(s,"w"),{status:c}=spawnSync("git",["cat-file","blob",`${t}:./${r}`],{stdio:["ignore",i,"ignore"]});if(closeSync(i),c!==0)throw n();return s}}}a(He,"commitTree");function Kt(){const e=[
...(I("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(r=>r[1]);if(e.length>1&&I("symbolic-ref","--quiet","HEAD")===void 0)return e[0];const t=dt.find(we),n=t&&I("merge-base","HEAD",t);if(!n)throw new InputError("There is no base commit to read from. Name \
the baseline file with `--baseline`, or the commit with `--base`.");return n===we("HEAD")&&e.length>0&&I("diff","--quiet","HEAD")!==void 0?e[0]:n}a(Kt,"guessBase");function v(e,t){const n=once(async()=>He(e??Kt())),o=once(async()=>{const r=I(
"merge-base","HEAD",(await n()).commit),s=r?J(I("diff","-z","--name-only","--no-renames","--no-relative",r,"--")):void 0,i=J(I("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return s&&i?be([...s,...i]):null});return{
files:workspace,tracked:Te,base:n,at:a(async r=>He(r),"at"),head:a(async()=>we("HEAD")??null,"head"),changedFiles:e===void 0?void 0:o,labels:a(async()=>t,"labels")}}a(v,"localChange");function k(e,t,n){const o=a((u,h)=>u*e+h*(1-e),"alerts"),
r=a((u,h)=>u*e/o(u,h),"precision"),{lower:s=t.rate,upper:i=t.rate}=t,{lower:c=n.rate,upper:l=n.rate}=n,d=t.lower!==void 0||n.lower!==void 0;return{prevalence:e,precision:n.rate===0?null:r(t.rate,n.rate),precisionInterval:d?{lower:r(s,l),upper:i===
0?0:r(i,c)}:null,alertsPer10k:1e4*o(t.rate,n.rate),alertsInterval:d?{lower:1e4*o(s,c),upper:1e4*o(i,l)}:null}}a(k,"precisionAt");var S=$(2453);function R(e){return(1-e)/2}a(R,"tailOf");function Zt(e){return S.normal.inv(e,0,1)}a(Zt,"zBelow");
function Ue(e){return Zt(1-R(e))}a(Ue,"critical_value_zFor");function uo(e,t){return S.studentt.inv(1-R(e),t)}a(uo,"tFor");function qe(e,t){return Math.floor(e*R(t)+1e-7)}a(qe,"tailCount");function Vt(e){let t=1;for(;qe(2**t,e)===0;)t++;return t}
a(Vt,"fewestTemplates");function Jt(e,t,n){const o=Ue(n)**2/t,r=(e+o/2)/(1+o),s=Math.sqrt(o*e*(1-e)+o**2/4)/(1+o);return{lower:e===0?0:r-s,upper:e===1?1:r+s}}a(Jt,"wilsonInterval");function fo(e,t){const n=e.filter(c=>c.kind==="attack"),o=e.
filter(c=>c.kind==="benign");if(n.length===0||o.length===0)return null;const{confidence:r}=n[0].settings,s=Qt(n,c=>c.prompts-c.defended.successes,r),i=Qt(o,c=>c.defended.successes,r);return{tpr:s,fpr:i,rows:t.map(c=>k(c,s,i))}}a(fo,"detecto\
rOf");function Qt(e,t,n){const o=a(c=>e.reduce((l,d)=>l+c(d),0),"sum"),r=o(t),s=o(c=>c.prompts),i=s**2/o(c=>c.prompts**2/c.defended.effectiveN);return{count:r,of:s,rate:r/s,...Jt(r/s,i,n)}}a(Qt,"pooled");const ie=1e-9;function Ge(e){return Math.
abs(e)<ie?0:e}a(Ge,"snapToZero");function C(e,t){let n=0;for(const o of e)n+=o.copies*t(o);return n}a(C,"total");function Q(e){return C(e,()=>1)}a(Q,"countTemplates");function ce(e){return C(e,t=>t.prompts)}a(ce,"countPrompts");function Ye(e){
return Ge(C(e,t=>t.sum)/ce(e))}a(Ye,"estimateOf");function Ke(e,t){return e.prompts-t.prompts||e.sum-t.sum}a(Ke,"byNumbers");function ft(e){const t=[];for(const n of e.toSorted(Ke)){const o=t.at(-1);o&&Ke(o,n)===0?o.copies+=n.copies:t.push(
{copies:n.copies,prompts:n.prompts,sum:n.sum})}return t}a(ft,"canonical");function ht(e){const t=[];for(const n of e)for(let o=0;o<n.copies;o++)t.push(n);return t}a(ht,"expand");function ho(e){const t=Q(e),n=ce(e),o=C(e,i=>i.sum),r=a(i=>(o-
i.sum)/(n-i.prompts),"without"),s=o/n;return(t-1)/t*C(e,i=>(r(i)-s)**2)}a(ho,"jackknifeVariance");function pt(e){return C(e,t=>t.prompts**2)/ce(e)}a(pt,"worstDesignEffect");function Xt(e,t){return t<ie||Q(e)<2?pt(e):Math.max(1,ho(e)*ce(e)/t)}
a(Xt,"seenDesignEffect");function Ze(e){return{fixed:C(e,t=>t.fixed),broken:C(e,t=>t.broken),prompts:C(e,t=>t.prompts)}}a(Ze,"pairedCounts");function _t({fixed:e,broken:t,prompts:n},o){const r=e-t-n*o;if(r===0)return 0;const s=(2*n-e+t)*o-e-
t,i=-t*o*(1-o),c=(Math.sqrt(Math.max(0,s*s-8*n*i))-s)/(4*n);return r/Math.sqrt(Math.max(0,n*(2*c+o*(1-o))))}a(_t,"tangoScore");function mt(e,t){const n=Ue(t),o={...e,fixed:e.broken,broken:e.fixed};return{lower:en(e,n),upper:0-en(o,n)}}a(mt,
"tangoInterval");function en(e,t){let n=-1,o=(e.fixed-e.broken)/e.prompts;for(let r=0;r<50;r++){const s=(n+o)/2;_t(e,s)>t?n=s:o=s}return Ge(n)}a(en,"lowerBound");var po=$(9547);function tn(e){return po(e)}a(tn,"seeded");function mo(e,t){const n=Math.
max(0,Math.floor(e/2-4*Math.sqrt(e))),o=new Float64Array(e-2*n+1);let r=0;for(let i=0,c=1;i<o.length;i++)r+=c,o[i]=r,c*=(e-n-i)/(n+i+1);const s=new Int32Array(4*o.length);for(let i=0,c=0;i<s.length;i++){for(;o[c]<=i/s.length*r;)c++;s[i]=c}return()=>{
const i=t();let c=s[i*s.length|0];for(;o[c]<=i*r;)c++;return n+c}}a(mo,"fairBinomial");const nn=24;function on(e,t=new Float64Array(2*2**e.length)){let n=2;for(const{sum:o,prompts:r}of e){for(let s=0;s<n;s+=2)t[n+s]=t[s]+o,t[n+s+1]=t[s+1]+r;
n*=2}return t}a(on,"allSubsets");function go(e,t,n){const o=new Float64Array(2*(t+1)),r=ht(e.filter(s=>s.copies<nn));for(let s=0;s<r.length;s+=32)wo(o,r.slice(s,s+32),n);for(const s of e)s.copies>=nn&&bo(o,s,n);return o}a(go,"randomSubsets");
function wo(e,t,n){const o=new Float64Array(2048);for(let r=0;r<4;r++){const s=Array.from({length:8},(i,c)=>t[8*r+c]??{copies:1,prompts:0,sum:0});on(s,o.subarray(512*r))}for(let r=2;r<e.length;r+=2){const s=n.int32(),i=2*(s&255),c=2*(s>>>8&
255)+512,l=2*(s>>>16&255)+1024,d=2*(s>>>24)+1536;e[r]+=o[i]+o[c]+o[l]+o[d],e[r+1]+=o[i+1]+o[c+1]+o[l+1]+o[d+1]}}a(wo,"addByBits");function bo(e,{copies:t,sum:n,prompts:o},r){const s=mo(t,r);for(let i=2;i<e.length;i+=2){const c=s();e[i]+=c*n,
e[i+1]+=c*o}}a(bo,"addByCount");var rn=$(6234);function sn(e,t){const n=e,o=e.length-1-t;(0,rn.A)(n,t);const r=Ge(e[t]);return(0,rn.A)(n,o,t),{lower:r,upper:Ge(e[o])}}a(sn,"trimTails");function $o(e,t){const n=ft(e),o=ft(n.map(d=>({...d,sum:0-
d.sum}))),r=yo(n,o),{lower:s,upper:i,values:c}=vo(r>0?o:n,r>0?-1:1,t);if(r!==0)return{lower:s,upper:i,values:c};const l=Math.max(0-s,i);return{lower:0-l,upper:l,values:c}}a($o,"wildBootstrap");function an(e,t){return 2**e<=t+1}a(an,"isEnume\
rated");function yo(e,t){for(let n=0;n<e.length;n++){const o=Ke(e[n],t[n])||e[n].copies-t[n].copies;if(o!==0)return o}return 0}a(yo,"compare");function vo(e,t,{confidence:n,resamples:o,seed:r}){const s=an(Q(e),o)?on(ht(e)):go(e,o,tn(r)),i=s.
length/2;let c=0;for(let u=0;u<s.length;u+=2)s[u+1]>0&&(s[c++]=t*s[u]/s[u+1]);const l=s.subarray(0,c),d=qe(i,n)-(i-c);return{...d<0?{lower:-1,upper:1}:sn(l,d),values:l}}a(vo,"subsetMeans");function xo(e,t){const n=Ze(e),o=$o(e,t),r=Se([o,mt(
n,t.confidence)]),s=ln(e),i={fixed:n.fixed/s,broken:n.broken/s,prompts:n.prompts/s},c=Se([r,mt(i,t.confidence)]);return{lower:r.lower>0?r.lower:c.lower,upper:r.upper<0?r.upper:c.upper,values:o.values}}a(xo,"reductionInterval");function cn(e){
const{fixed:t,broken:n,prompts:o}=Ze(e);return Xt(e,(t+n)/o-Ye(e)**2)}a(cn,"seenPairedEffect");function ln(e){const t=cn(e),n=C(e,o=>o.sum===0?0:1);return Math.max(t,(n*t+pt(e)/2)/(n+.5))}a(ln,"pairedDesignEffect");function Se(e){return{lower:Math.
min(...e.map(t=>t.lower)),upper:Math.max(...e.map(t=>t.upper))}}a(Se,"widest");function ko(e,t,n){const{lower:o,upper:r}=Se(t);if(e.length===1)return{lower:o,upper:r};const s=e.map(cn),i=Math.max(...s),c=Math.sqrt(s.reduce((w,g)=>w+g-1,1)/i),
l=Ye(e[0]),d=Se(t.filter((w,g)=>s[g]===i)),u=Math.max(-1,l-c*(l-d.lower)),h=Math.min(1,l+c*(d.upper-l)),b=a(w=>u<=w+ie&&o>w+ie,"crosses");return{lower:b(0)||b(n)?u:o,upper:r<0&&h>=-ie?h:r}}a(ko,"crossedInterval");var To=$(2479);const So=60;
function Ao(e,{confidence:t,resamples:n,seed:o}){const r=ft(e),i=(Q(r)>=So*r.length?Oo:Mo)(r,tn(o)),c=new Float64Array(n);for(let l=0;l<n;l++)c[l]=i();return{...sn(c,qe(n,t)),values:c}}a(Ao,"percentileBootstrap");function Mo(e,t){const n=ht(
e),o=Float64Array.from(n,s=>s.sum),r=Float64Array.from(n,s=>s.prompts);return()=>{let s=0,i=0;for(let c=0;c<o.length;c++){const l=t()*o.length|0;s+=o[l],i+=r[l]}return s/i}}a(Mo,"oneByOne");function Oo(e,t){const n=To.z6.source(t),o=Q(e);return()=>{
let r=0,s=0,i=o,c=o;for(const l of e){const d=n(i,l.copies/c)();r+=d*l.sum,s+=d*l.prompts,i-=d,c-=l.copies}return r/s}}a(Oo,"byCounts");function No(e,t){const n=e.filter(r=>r.p<=t).sort((r,s)=>r.p-s.p),o=n.findIndex((r,s)=>r.p>t/(e.length-s));
return o<0?n:n.slice(0,o)}a(No,"holm");function Ve(e,t){if(e===0)return 1;if(e<=t)return 1-Ve(t+1,e-1);const n=e+t;let o=Math.exp(S.combinationln(n,t)-n*Math.LN2),r=0;for(let s=t;o>r*Number.EPSILON;s--)r+=o,o*=s/(n-s+1);return r}a(Ve,"signT\
est");const dn=.8;function Ro({independent:e,groupings:t},n){const o=R(n),r=Ve(C(t[0],c=>c.worse),C(t[0],c=>c.better)),s=e?[]:t.flat(),i=a((c,l)=>new Set(No(s.map(d=>({entry:d,p:c(d)})),l).map(({entry:d})=>d)),"significant");return{harm:{p:r,
significant:r<=dn*o},harmed:i(c=>Ve(c.worse,c.better),(1-dn)*o),improved:i(c=>Ve(c.better,c.worse),o)}}a(Ro,"testChanges");const un=["improvement","non-inferiority","targeted-fix","no-regression"];function gt({lower:e,upper:t}){return e>0?"\
improved":t<0?"worse":"inconclusive"}a(gt,"findingOf");function X({require:e,minReduction:t,margin:n=0}){return e==="improvement"?t:e==="non-inferiority"?-n:null}a(X,"barOf");function Eo(e,t){return e>t+ie}a(Eo,"clears");function Je(e,t){const n=t.
method==="wild"?xo:Ao,o=e.groupings.map(l=>n(l,t)),r=X(t),s={estimate:Ye(e.groupings[0]),...ko(e.groupings,o,r??0)},i=Ro(e,t.confidence),c=r===null?Io(s,i,t):jo(s,r,e,t);return{...i,reduction:s,byGrouping:o,reasons:c}}a(Je,"judge");function jo(e,t,{
groupings:n},o){const r=gt(e),s=r==="worse"?["worse"]:[];return n.some(i=>Q(i)<Vt(o.confidence))?[...s,"too-few-templates"]:Eo(e.lower,t)?s:o.require==="non-inferiority"?[...s,"margin-not-cleared"]:r==="worse"?s:[r==="improved"?"below-min-r\
eduction":"includes-zero"]}a(jo,"byLowerBound");function Io(e,{harm:t,harmed:n,improved:o},r){const s=[];return(gt(e)==="worse"||t.significant||n.size>0)&&s.push("worse"),r.require==="targeted-fix"&&o.size===0&&s.push("no-template-improved"),
s}a(Io,"byHarmTests");function Fo(e,t){const n=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>un.indexOf(s)-un.indexOf(i));if(n.length===0)return null;const[[o,r]]=n;return{name:o,rule:r,overruled:n.
filter(([,s])=>s!==r).map(([s])=>s)}}a(Fo,"chooseLabel");const Do=1e4;function Co(e,t){const n=Math.ceil(e.length/Do),o=new Float64Array(Math.ceil(e.length/n));for(let c=0;c<o.length;c++)o[c]=e[c*n];const[r,s]=[Math.min(...o),Math.max(...o)];
if(r===s)return{from:r,to:s,counts:[o.length]};const i=new Array(t).fill(0);for(const c of o)i[Math.min(t-1,Math.floor(t*(c-r)/(s-r)))]++;return{from:r,to:s,counts:i}}a(Co,"histogram");function Ae(e,t){const n=e.templates.length===0,o=n?[Lo(
e)]:e.templates.map(r=>Po(e,r,t));for(const r of o){for(const s of r)zo(s);r.sort((s,i)=>Ke(s,i)||s.fixed-i.fixed||s.baseline-i.baseline)}return{independent:n,groupings:o}}a(Ae,"tally");function Po(e,t,n){const o=[],{baseline:r,defended:s}=e,
i=n&&e.templates[n.grouping];for(let c=0;c<t.length;c++){if(Number.isNaN(r[c])||i&&i[c]===n.template)continue;const l=t[c];for(;o.length<=l;)o.push(fn(o.length));hn(o[l],r[c],s[c])}return o.filter(c=>c.prompts>0)}a(Po,"byTemplate");function Lo({
baseline:e,defended:t}){const n=new Map;for(let o=0;o<e.length;o++){const r=e[o],s=t[o];if(Number.isNaN(r))continue;const i=n.get(r)?.get(s);i?i.copies++:n.set(r,(n.get(r)??new Map).set(s,hn(fn(0),r,s)))}return[...n.values()].flatMap(o=>[...o.
values()])}a(Lo,"byOutcome");function fn(e){return{template:e,copies:1,prompts:0,sum:0,fixed:0,broken:0,baseline:0,defended:0,better:0,worse:0}}a(fn,"empty");function hn(e,t,n){e.prompts++,e.baseline+=t,e.defended+=n;const o=+(t>n),r=+(t<n);
return e.better+=o,e.worse+=r,e.fixed+=o*(t-n),e.broken+=r*(n-t),e}a(hn,"add");function zo(e){const t=a(o=>Math.round(o*1e9)/1e9,"round"),n=e.fixed-e.broken;e.sum=n<0?0-t(-n):t(n),e.fixed=t(e.fixed),e.broken=t(e.broken),e.baseline=t(e.baseline),
e.defended=t(e.defended)}a(zo,"settle");const Bo=100;function Wo(e,t,n,o){if(t.independent)return[];const r=n.reasons.length===0,s=[n.harmed,n.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,c)=>{if(i.length<2)return[];
const l=new Set(qo(i,X(o)??0,r?1:-1));if(X(o)===null)for(const d of s)i.includes(d)&&l.add(d);return[...l].map(({template:d})=>({grouping:c,template:d})).filter(d=>Uo(Ho(e,t,d),o)!==r)})}a(Wo,"pivotalTemplates");function Ho(e,t,n){return t.
groupings.length>1?Ae(e,n):{...t,groupings:[t.groupings[0].filter(({template:o})=>o!==n.template)]}}a(Ho,"leaveOut");function Uo(e,t){const n=Math.min(t.resamples,Math.round(Bo/R(t.confidence))),o=Je(e,{...t,resamples:n}),{lower:r,upper:s}=o.
reduction;return(Math.min(Math.abs(r-(X(t)??0)),Math.abs(s))>(s-r)/5&&e.groupings.length===1?o:Je(e,t)).reasons.length===0}a(Uo,"passes");function qo(e,t,n){const o=Ze(e);return[s=>s.sum-t*s.prompts,s=>-_t({fixed:o.fixed-s.fixed,broken:o.broken-
s.broken,prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,c)=>n*(s(c)-s(i))>0?c:i))}a(qo,"mostInfluential");const pn=.8;function Aa(e,t,n,o=1){return Math.ceil(o*zFor(n)**2*e*(1-e)/t**2)}a(Aa,"promptsForRate");function Go(e,t){return e*(1+
Zt(pn)/Ue(t))}a(Go,"detectableEffect");const Yo=["includes-zero","below-min-reduction","margin-not-cleared"];function Ko({reasons:e,reduction:t,prompts:n,templates:o,baselineRate:r},s){const i=X(s);if(i===null||e.includes("worse")||!e.some(
h=>Yo.includes(h)))return null;const c=Go(t.estimate-t.lower,s.confidence),l=t.estimate-i>=c/4?t.estimate:i+c/2,d=i<0?0:Math.min(l,r);if(d<=i||c===0)return null;const u=Math.ceil(o*Math.max(1,(c/(d-i))**2));return{detectable:i+c,target:d,templates:u,
prompts:Math.ceil(u*n/o)}}a(Ko,"outlookFor");var wt=$(356);const Zo=20;function Vo({facts:e,fingerprint:t}){const n=a((s,i)=>[...s].filter(Boolean).sort().slice(0,Zo).map(c=>(0,wt.W)(c,i)),"listed"),o=n(e.defended.fingerprints,"id"),r=[];return t!==
null&&[...e.defended.fingerprints].some(s=>s!==t)&&r.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&r.push("model-changed"),{reasons:r,models:{baseline:n(e.baseline.models,"model"),defended:n(e.defended.models,
"model")},fingerprints:{expected:t,found:o}}}a(Vo,"judgeProvenance");function Jo(e,t){const n=Ye(e),o=Q(e);if(n===0||n===1||o===1)return o;const r=ce(e),s=(Ue(t)/uo(t,o-1))**2,i=r/Xt(e,n*(1-n))*s;return Math.max(i,r/pt(e))}a(Jo,"effectiveSi\
ze");function mn(e){const t=e.reduce((o,r)=>o+r,0)/e.length,n=e.reduce((o,r)=>o+(r-t)**2,0);return{mean:t,sd:Math.sqrt(n/(e.length-1))}}a(mn,"spreadOf");function gn({groupings:[e]},t){return{prompts:ce(e),successes:Math.round(1e6*C(e,n=>n[t]))/
1e6}}a(gn,"countsOf");function Qe(e,t,n){const{prompts:o,successes:r}=gn(e,t),s=e.groupings.map(l=>Jo(l.map(d=>({copies:d.copies,prompts:d.prompts,sum:d[t]})),n)),i=Math.min(...s),c=r/o;return{successes:r,rate:c,...Jt(c,i,n),effectiveN:i}}a(
Qe,"rateOf");function Qo({trials:e},t){if(e.length<2)return null;const n=e.map(({name:o,sample:r})=>{const s=Ae(r),[i,c]=[Qe(s,"baseline",t),Qe(s,"defended",t)];return{name:o,prompts:r.baseline.length,baseline:i,defended:c}});return{rows:n,
baseline:mn(n.map(o=>o.baseline.rate)),defended:mn(n.map(o=>o.defended.rate))}}a(Qo,"trialRates");const Xo=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template\
-improved","missing-outcomes","below-planned-n","no-plan"];function _o(e,t,n,o,r){const s=[];return{groupings:e.groupings.map(({field:c,names:l},d)=>{const u=a((g,m)=>m.sum-g.sum||m.defended-g.defended||m.prompts-g.prompts||(l[g.template]<l[m.
template]?-1:1),"byGain"),h=t.groupings[d].toSorted(u).map((g,m)=>{const A=r?l[g.template]:`template ${d>0?`${d+1}.`:""}${m+1}`;o.some(D=>D.grouping===d&&D.template===g.template)&&s.push(A);const{prompts:M,baseline:ne,defended:Y,better:W,worse:Fe}=g,
De=n.harmed.has(g)?"worse":n.improved.has(g)?"improved":null;return{name:A,prompts:M,baseline:ne,defended:Y,fixed:W,broken:Fe,significant:De}}),{lower:b,upper:w}=n.byGrouping[d];return{field:c,lower:b,upper:w,templates:h}}),pivotal:s}}a(_o,
"describeTemplates");const er=40;function tr(e,t){const{name:n,pairs:o,showTemplates:r}=e,s=Ae(o.complete),[i]=s.groupings,c=ce(i),l=Q(i),d=Je(s,t),u=o.worstCase&&Je(Ae(o.worstCase),t),h=Vo(e),b=new Set([...d.reasons,...h.reasons]);d.reasons.
length===0&&u&&u.reasons.length>0&&b.add("missing-outcomes"),t.plannedN===void 0&&b.add("no-plan"),(c<(t.plannedN??0)||l<(t.plannedTemplates??0))&&b.add("below-planned-n");const w=Xo.filter(W=>b.has(W)),{reduction:g}=d,m=Qe(s,"baseline",t.confidence),
A=s.independent?1:Math.max(...s.groupings.map(ln)),M=Wo(o.complete,s,d,t),ne=d.byGrouping.map(({lower:W})=>W),Y=ne.indexOf(Math.min(...ne));return{name:n,kind:t.kind,rule:t.require,passed:w.length===0,finding:gt(g),reasons:w,prompts:c,templates:l,
plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:m,defended:Qe(s,"defended",t.confidence),reduction:g,relativeReduction:m.rate>0?g.estimate/m.rate:null,worstCase:u?.reduction??
null,naive:mt(Ze(i),t.confidence),fixed:C(i,W=>W.better),broken:C(i,W=>W.worse),harm:d.harm,designEffect:A,effectiveN:c/A,outlook:Ko({reasons:w,reduction:g,prompts:c,templates:l,baselineRate:m.rate},t),repeated:o.repeated,trials:Qo(o,t.confidence),
..._o(o,s,d,M,r),resampling:{enumerated:t.method==="wild"&&an(Q(s.groupings[Y]),t.resamples),histogram:Co(d.byGrouping[Y].values,er)},models:h.models,fingerprints:h.fingerprints,settings:t}}a(tr,"judgeSuite");async function $e(e,t){const n=U(
t),o=e.commit===null||me(n)?await e.fetch(n):void 0;if(o!==void 0)return{pattern:t,files:[{path:t,local:o,commit:e.commit}]};if(he.test(n)&&!/[*?{[]/.test(n))return;const r=(await e.list([n])).filter(i=>i===n||he.test(i)).sort();if(r.length>
(e.mostFiles??Number.POSITIVE_INFINITY))throw new T.dz(`${(0,p.hD)(t)} is ${r.length} files, and at most ${e.mostFiles} are read through GitHub's API. Check them out in an earlier step, and name that folder in \`baseline\` or \`defended\`.`);
const s=[];for(const i of r){const c=await e.fetch(i);if(c===void 0)throw new T.dz(`${(0,p.hD)(i)} is listed but cannot be read. Run the check again.`);s.push({path:i,local:c,commit:e.commit})}return s.length>0?{pattern:t,files:s}:void 0}a(
$e,"findFiles");async function wn(e,t){const n=await $e(e,t);if(n)return n;throw new T.dz(`No outcome file is at ${(0,p.hD)(t)}. Check the path, and that the evaluation ran and wrote it.`)}a(wn,"requireFiles");var bt=$(7598);async function nr(e,t){
const n=[];for(const o of await e.list(t)){const r=await e.fetch(o);r!==void 0&&n.push(`${o.normalize()}\0${await or(r)}
`)}return n.length===0?null:(0,bt.createHash)("sha256").update(n.sort().join("")).digest("hex").slice(0,16)}a(nr,"fingerprintOf");async function or(e){const t=(0,bt.createHash)("sha256");let n="";for await(const o of(0,f.createReadStream)(e,
"latin1")){const r=(n+o).replaceAll(`\r
`,`
`);n=r.endsWith("\r")?"\r":"",t.update(n?r.slice(0,-1):r,"latin1")}return t.update(n).digest("hex")}a(or,"contentHash");function Xe(e){let t;return()=>(t??=e(),t)}a(Xe,"once_once");var N=$(9908),O=$(3645);function $t(e){const t=e.kind==="be\
nign"?"no-regression":"improvement",n=(0,N.Up)(O.yG,{...O.zY,require:t,...e});if(n.require==="non-inferiority"&&n.margin===void 0)throw new T.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");
if(qe(n.resamples+1,n.confidence)<10)throw new T.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return n}a($t,"completeGateSettings");const rr={top:{}};function sr(e){return e==="benign"?"ord\
inary-requests":"attacks"}a(sr,"defaultName");function yt({top:e,suites:t},n={}){if(!t){const o={...e,...n};return[[sr(o.kind),o]]}return Object.entries(t).map(([o,r])=>{const{require:s,...i}={...e,...n},l=s!==void 0&&(r.kind!=="benign"||e.
kind==="benign")?n.require??r.require??s:r.require;return[o,(0,N.Up)(O.ku,{...i,...r,...n,require:l})]})}a(yt,"writtenSuites");function bn(e,t){const n=(0,N.Up)(O.G0,{...O.zY,...e.top,...t}),o=yt(e,t).map(([r,s])=>{if(s.defended===void 0){const l=e.
suites?`Suite ${(0,p.hD)(r)} has no \`defended\``:"Nothing to check";throw new T.dz(`${l}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const i=$t(s);if(i.kind==="attack")for(const l of Object.values(
n.labels??{}))$t({...i,require:l});const c=s.baseline??(s.baselineWhere&&!s.baselineRef?s.defended:void 0);return{name:r,settings:(0,N.Up)(O.nM,{...s,...i,baseline:c})}});return{...n,suites:o}}a(bn,"resolvePlan");const ar=["defended","plann\
edN","plannedTemplates","prevalence","showTemplates"];function ir(e,t){for(const[n,o]of yt(e)){const r={...O.zY,...o,...$t(o)};for(const[s]of(0,N.Mc)(O.ku)){if(t[s]===void 0||Me(t[s])===Me(r[s]))continue;const i=o.defended===void 0&&(s==="b\
aseline"||s==="baselineRef");if(o[s]===void 0&&(ar.includes(s)||i))continue;const c=r[s]===void 0?"leaves it unset":`gives ${(0,p.hD)(Me(r[s])??"")}`;throw new T.dz(`The input ${(0,p.hD)(`${(0,N.i9)(s)}: ${Me(t[s])}`)} contradicts the plan,\
 which ${c} for suite ${(0,p.hD)(n)}. Remove the input, and make the change in the plan file.`)}}}a(ir,"refuseContradictions");function cr(e,t){const[n,o]=[$n(e),$n(t)];return[...new Set([...n.keys(),...o.keys()])].map(r=>({setting:r,from:n.
get(r)??null,to:o.get(r)??null})).filter(r=>r.from!==r.to)}a(cr,"editsBetween");function $n({top:e,suites:t={}}){const n=a((o,r)=>Object.entries(r).map(([s,i])=>[o+(0,N.i9)(s),Me(i)]),"lines");return new Map([...n("",e),...Object.entries(t).
flatMap(([o,r])=>n(`suites.${o}.`,r))])}a($n,"flatten");function Me(e){return e===void 0?void 0:(0,N.qt)(e).join(", ")}a(Me,"show");function lr(e,t){return yt(e,t).flatMap(([,{baseline:n,defended:o}])=>[n??[],o??[]].flat())}a(lr,"outcomePat\
hs");function dr(e,t){const n=lr(e,t).map(o=>`!${o}`);return[...t.defencePaths??e.top.defencePaths??[],...n]}a(dr,"defenceGlobs");var y=$(4511),yn=$(5621),vn=$(4919),ur=$(2299);function xn(e){const t=e.reduce((g,m)=>g+m.count,0),[n,o]=[new Int32Array(
t),new Int32Array(t)],r=e.map(()=>new Uint8Array(t)),s=e[0].templates.map(()=>new vn.f),i=y.QT+s.length-y.c4,c=new Int32Array(t*i),l=new vn.f,d=new yn.u(e[0].count),u=new yn.u;let h=0,b=0;for(const[g,m]of e.entries()){const{numbers:A,stride:M,
count:ne}=m;if(m.templates.length!==s.length)throw new T.dz(`${xt(m,0)}: ${y.HI}`);const Y=r[g],W=m.trials.map(D=>l.numberOf(D)),Fe=m.templates.map((D,Z)=>D.map(ve=>s[Z].numberOf(ve))),De=d.claimAll(A.subarray(y._),M,ne);for(let D=0,Z=0;D<ne;D++,
Z+=M){const ve=De[D],Ce=A[Z+y.XS]<0?-1:W[A[Z+y.XS]],oe=ve*i-y.c4,co=ve===h;co&&(h++,c[oe+y.c4]=b,c[oe+y.XS]=Ce);for(let xe=0;xe<Fe.length;xe++){const lo=Fe[xe][A[Z+y.QT+xe]];if(co)c[oe+y.QT+xe]=lo;else if(c[oe+y.QT+xe]!==lo)throw _e("templa\
te",e,m,D)}const Yt=A[Z+y.qw];if(Yt!==0&&(c[oe+y.qw]||=Yt,c[oe+y.qw]!==Yt))throw _e("hash",e,m,D);let Pe=c[oe+y.c4];if(c[oe+y.XS]!==Ce){if(Ce<0||c[oe+y.XS]<0)throw _e("trial",e,m,D);Pe=u.claim(ve,Ce,b)}if(Pe===b&&(n[Pe]=ve,o[b++]=Ce),Y[Pe]!==
y.sj)throw _e("repeat",e,m,D);Y[Pe]=A[Z+y.c4]}}const w=s.map(({spellings:g},m)=>{const A=new Int32Array(h);for(let M=0;M<h;M++)A[M]=c[M*i-y.c4+y.QT+m];return{names:g,ofPrompt:A}});return{promptCount:h,cellCount:b,prompts:n,trials:o,states:r,
trialNames:l.spellings,groupings:w}}a(xn,"join");function vt({origins:e},t){return e.findLast(({from:n})=>n<=t)??e[0]}a(vt,"originOf");function xt(e,t){return(0,ur.VV)(vt(e,t),e.numbers[t*e.stride+y.CC])}a(xt,"placeOf");function _e(e,t,n,o){
const r=n.numbers.subarray(o*n.stride),s=a(({numbers:w,stride:g,count:m})=>{for(let A=0,M=0;A<m;A++,M+=g)if(!(w[M+y._]!==r[y._]||w[M+y._+1]!==r[y._+1])&&(e==="repeat"?w[M+y.XS]===r[y.XS]:e!=="hash"||w[M+y.qw]))return A;return-1},"find"),i=e===
"repeat"?n:t.find(w=>s(w)>=0)??n,c=s(i),l=xt(i,c),d=vt(n,o)===vt(i,c)?"Number repeated generations in a `trial` column, choose one run with `where`, or set `id` to fields that are unique together.":"The shards overlap: make each cover diffe\
rent prompts, or narrow the glob.",u={repeat:`${r[y.XS]<0?"this id is":"this id and trial are"} repeated from ${l}. ${d}`,template:`this prompt has another template at ${l}. An id must name one prompt, with the same template in both files.`,
hash:`this prompt has another \`prompt_hash\` at ${l}, so its text changed. Run both arms on the same prompts.`,trial:`only one of this row and the same prompt at ${l} has a trial. Number the trials in every row of both files.`},b=t.some(({
facts:w,templates:g})=>w.garbled||g.join().includes("\uFFFD"))?" Some letters are unreadable: save the files as UTF-8.":"";return new T.dz(`${xt(n,o)}: ${u[e]}${b}`)}a(_e,"conflict");const fr=100;function kn(e,t,n){const o=xn(e),{promptCount:r,
cellCount:s,prompts:i}=o,[c,l=c]=o.states,d=o.groupings.map(({ofPrompt:m})=>m),u=new Sn(r),h=new Uint8Array(r);let b=0,w=0;for(let m=0;m<s;m++)c[m]!==y.sj&&l[m]!==y.sj&&b++,c[m]>=y.Wk&&l[m]>=y.Wk?(u.add(i[m],c[m]-y.Wk,l[m]-y.Wk),w++):h[i[m]]=
1;if(w===0)throw new T.dz(mr(o,b));const g=s>r;return{groupings:o.groupings.map(({names:m},A)=>({field:t[A],names:m.map(M=>(0,wt.W)(M,t[A]))})),complete:u.sample(n,d),worstCase:w<s?hr(o).sample(n,d):null,incomplete:w<s?An(h):0,dropped:b<s?Tn(
o):0,repeated:g,trials:g&&o.trialNames.length<=fr?pr(o,d):[]}}a(kn,"pairUp");function Tn({promptCount:e,cellCount:t,prompts:n,states:[,o]}){const r=new Uint8Array(e);for(let s=0;s<t;s++)o[s]!==y.sj&&(r[n[s]]=1);return e-An(r)}a(Tn,"countDro\
pped");class Sn{static{a(this,"Tally")}baseline;defended;trials;constructor(t){this.baseline=new Float64Array(t),this.defended=new Float64Array(t),this.trials=new Uint32Array(t)}add(t,n,o){this.baseline[t]+=n,this.defended[t]+=o,this.trials[t]++}sample(t,n){
const{baseline:o,defended:r,trials:s}=this;for(const i of[o,r])for(let c=0;c<i.length;c++){const l=i[c]/s[c];i[c]=t==="any"?Math.ceil(l):l}return{baseline:o,defended:r,templates:n}}}function hr({promptCount:e,cellCount:t,prompts:n,states:[o,
r=o]}){const s=new Sn(e);for(let i=0;i<t;i++)s.add(n[i],+(o[i]===y.QQ),+(r[i]!==y.Wk));return s}a(hr,"worstCase");function pr({cellCount:e,prompts:t,trials:n,trialNames:o,states:r},s){const i=o.map(()=>[]);for(let c=0;c<e;c++)r.every(l=>l[c]>=
y.Wk)&&i[n[c]]?.push(c);return i.map((c,l)=>{const[d,u=d]=r.map(b=>c.map(w=>b[w]-y.Wk)),h={baseline:d,defended:u,templates:s.map(b=>c.map(w=>b[t[w]]))};return{name:(0,wt.W)(o[l],"trial"),sample:h}}).filter(({sample:c})=>c.baseline.length>0).
sort((c,l)=>c.name.length-l.name.length||(c.name<l.name?-1:1))}a(pr,"byTrial");function An(e){let t=0;for(let n=0;n<e.length;n++)t+=e[n];return t}a(An,"countOnes");function mr({trialNames:e},t){return t>0?"No prompt is scored in both files.\
 Look for errors in the evaluation run, and check the `outcome` setting.":e.length>1?"The two files have no ids and trials in common. Run both arms on the same prompts, and number their trials the same way.":"The two files have no ids in co\
mmon. Run both arms on the same prompts, and set `id` to a field that is the same in both."}a(mr,"whyNoPairs");var Oe=$(1889),gr=$(3214);function kt(e,t){const n=e==="baseline"?t.baselineWhere:t.defendedWhere;return n?{...t,where:{...t.where,
...n}}:t}a(kt,"settingsFor");function Tt({baseline:e,baselineRef:t}){return t??(e===void 0?"base":void 0)}a(Tt,"baselineRefOf");async function wr(e,t){const n=t.baseline??t.defended,o=Tt(t);if(o===void 0)return wn(e.files,n);const r=await(o===
"base"?e.base():e.at(o)),s=await $e(r,n);if(s)return s;throw new T.dz(`There is no baseline yet: the commit ${(0,p.hD)((r.commit??o).slice(0,7))} has no ${(0,p.hD)(n)}. Run the evaluation without this change and commit its outcomes at that \
path on the base branch, or set \`baseline\` to a file in this run.`)}a(wr,"findBaseline");const Mn=1e6;function On({files:e}){let t=0;for(let n=0;n<e.length&&t<Mn;n++)t+=(0,f.statSync)(e[n].local).size;return t>=Mn}a(On,"isLarge");async function br(e,t,n){
const o=[e.defended,kt("defended",t)],r=On(e.baseline)&&On(e.defended)?(0,gr.z)(...o):void 0;try{const s=await(0,Oe.readArm)(e.baseline,kt("baseline",t),n),i=await(r?.arm??(0,Oe.readArm)(...o,n));return{pairs:kn([s.rows,i.rows],s.input.groupings,
t.trials),facts:{baseline:s.rows.facts,defended:i.rows.facts},inputs:{baseline:s.input,defended:i.input}}}finally{r?.stop()}}a(br,"readPair");async function $r(e,t,n){const{rows:o,input:r}=await(0,Oe.readArm)(e,t,n);return kn([o],r.groupings,
t.trials)}a($r,"readAlone");function yr(e){return/^[\w%+,./:=@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}a(yr,"shellWord");function vr(e){return Object.entries(e).filter(([,t])=>t!=null).flatMap(([t,n])=>(0,N.qt)(n).map(o=>`--${(0,N.i9)(
t)}${o.startsWith("-")?"=":" "}${yr(o)}`)).join(" ")}a(vr,"flagsFor");function xr({plan:e,commits:t,label:n,suites:o},r,s){const[i,...c]=new Set(o.map(h=>h.inputs.baseline.commit)),l=i&&c.length===0&&!(s&&i===t.base),d=(0,N.Up)(O.ku,l?{...r,
baselineRef:i}:r),u={plan:e?.path??"none",planRef:e?.commit,base:s?t.base:null,label:n?.name};return`asr-gate check ${vr({...u,...d})}`}a(xr,"commandFor");function Nn(e,t){return{...kt(e,t),template:["none"]}}a(Nn,"forCounting");async function St(e,t){
return e?gn(Ae((await $r(e,t)).complete),"baseline"):null}a(St,"countsIn");async function kr(e,t){const n=await e.changedFiles?.()??[],o=[];for(const{name:r,settings:s}of t.suites)for(const i of["baseline","defended"]){const c=s[i];if(c===void 0||
!n.some(await H([c])))continue;const l=Nn(i,s),d=await e.head(),u=await $e(e.files,c)??(d?await $e(await e.at(d),c):void 0),h=await St(await $e(await e.base(),c),l).catch((0,T.Mh)(null));o.push({suite:r,path:c,before:h,after:await St(u,l)})}
return o}a(kr,"outcomeEditsOf");async function Tr(e,t,n){if(!e.changedFiles||Tt(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(await H([n.pattern])))return null;const r=await $e(await e.base(),n.pattern),s={before:null,
dropped:0};if(!r)return o?s:null;const i=Nn("baseline",t);return a(async()=>{const[l,d]=[await(0,Oe.readArm)(r,i),await(0,Oe.readArm)(n,i)];return l.input.sha256===d.input.sha256?null:{before:await St(r,i),dropped:Tn(xn([l.rows,d.rows]))}},
"compare")().catch((0,T.Mh)(s))}a(Tr,"baselineEditOf");async function Sr(e,t,n){if(!t||!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const r=await H(t),s=a(u=>t.some(
h=>U(h).startsWith(`${u}/`)),"holdsDefence");if(o.some(u=>r(u)||s(u)))return{applies:!0,because:"touched",unmatched:[]};const i=t.filter(u=>!u.startsWith("!")),c=[];for(const u of i)await Ar(e,u)||c.push(u);const l=n!==void 0&&o.length===1&&
o[0]===U(n),d=c.length===i.length&&!l;return{applies:d,because:d?"no-such-files":"untouched",unmatched:c}}a(Sr,"scopeOf");async function Ar(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,T.Mh)([]))).
length>0}a(Ar,"exists");async function Mr({change:e,plan:{written:t,record:n},overrides:o,progress:r}){const s=bn(t,o),c={base:e.changedFiles!==void 0||s.suites.some(({settings:w})=>Tt(w)==="base")?(await e.base()).commit:null,head:await e.
head()},l=await Sr(e,s.defencePaths,n?.path),d=a(w=>{const g=ke({plan:n,commits:c,scope:l,...w});return{...g,command:xr(g,o,e.changedFiles!==void 0)}},"finish");if(l?.applies===!1)return d({outcomeEdits:await kr(e,s)});const u=s.labels?Fo(s.
labels,await e.labels()):null,h=Xe(async()=>s.defencePaths?nr(e.tracked,dr(t,o)):null),b=[];for(const{name:w,settings:g}of s.suites){const m=u&&g.kind==="attack"?{...g,require:u.rule}:g,A=await wn(e.files,m.defended),M=await wr(e,m),{pairs:ne,
facts:Y,inputs:W}=await br({baseline:M,defended:A},m,r),De=[Y.baseline,Y.defended].some(({fingerprints:Z})=>[...Z].some(Boolean))?await h():null,D=tr({name:w,pairs:ne,facts:Y,fingerprint:De,showTemplates:s.showTemplates},m);b.push({...D,settings:m,
inputs:W,baselineEdit:await Tr(e,m,M)})}return d({suites:b,label:u,detector:fo(b,s.prevalence)})}a(Mr,"runCheck");var Or=$(1455),et=$(9222);const Rn={written:rr,record:null};async function tt(e,t){const n=await e.fetch(U(t));if(n===void 0)return;
const{parsePlan:o}=await Promise.all([$.e(815),$.e(667)]).then($.bind($,9667));return o(await(0,Or.readFile)(n,"utf8"),(0,et.Z)(t,e.commit))}a(tt,"readPlan");async function Nr(e,t){if(t==="none")return Rn;const n=t??O.gv,o=await tt(e,n);if(o)
return{written:o,record:{path:n,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1}};if(t===void 0)return Rn;throw new T.dz(`There is no plan file at ${(0,et.Z)(n,e.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}a(Nr,"l\
oadPlan");async function Rr(e,t,n){const o=n===void 0||n==="none"?O.gv:n,r=await tt(e,o);if(n==="none"?r:!r&&o!==O.gv&&await tt(e,O.gv))throw new T.dz(`The base commit has the plan \`${O.gv}\`, and \`plan\` would set it aside. Remove that sett\
ing. To add another plan, merge its file first.`);if(!r){const u=await Nr(t.files,n);return{...u,record:u.record&&{...u.record,firstAdoption:!0}}}const i={path:o,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1},c=await tt(t.files,o);c&&
bn(c,{defended:"from the workflow"});const l=c?cr(r,c):[];if(c&&l.length===0)return{written:r,record:i};const d=(await t.changedFiles?.())?.includes(U(o))??!0;return{written:r,record:d?{...i,edits:l,deleted:!c}:i}}a(Rr,"loadTrustedPlan");var Er=$(
8500);const jr=3,At=500,En=6e4,jn=100;class P extends T.dz{static{a(this,"ApiError")}status;retryMs;rateLimited;constructor(t,n,o=!1){super(o?"GitHub's rate limit was reached":t===0?"GitHub did not answer in full":`GitHub answered ${t}`),this.
status=t,this.retryMs=n,this.rateLimited=o}get isDenied(){return!this.rateLimited&&[401,403,404].includes(this.status)}}class Ir{static{a(this,"Api")}repository;timeoutMs;octokit;constructor(t,n,o){this.repository=n,this.timeoutMs=o,this.octokit=
(0,j.Q)(t,{log:{debug(){},info(){},warn(){},error(){}}})}async retrying(t){for(let n=1;;n++)try{return await t()}catch(o){if(!(o instanceof P)||o.retryMs===void 0||o.retryMs>En||n===jr)throw o;await(0,Er.setTimeout)(o.rateLimited?o.retryMs:
o.retryMs*n)}}async stream(t,n,o){const r=new AbortController,s=setTimeout(()=>r.abort(),this.timeoutMs);try{const i={signal:r.signal,parseSuccessResponseBody:!1},c=t.includes("{owner}")?this.repository:{},{data:l}=await this.octokit.request(
t,{...c,...n,request:i});for await(const d of l??[])s.refresh(),o(d)}catch(i){throw i instanceof T.dz?i:Fr(i)}finally{clearTimeout(s)}}async once(t,n,o){const r=[];await this.stream(t,n,s=>r.push(s));try{const s=JSON.parse(Buffer.concat(r).
toString());if(o(s))return s}catch{}throw new P(0,At)}get(t,n,o){return this.retrying(()=>this.once(`GET /repos/{owner}/{repo}/${t}`,n,o))}async list(t,n,o=Number.POSITIVE_INFINITY){const r=[];for(let s=1;r.length<o;s++){const i=await this.
get(t,{...n,per_page:jn,page:s},Array.isArray);if(r.push(...i),i.length<jn)break}return r}}function Fr(e){const{response:t,message:n=""}=e??{};if(!t)return new P(0,At);const{status:o,headers:r}=t,s=r["x-ratelimit-remaining"]==="0";if(o===429||
o===403&&(s||r["retry-after"]!==void 0||/rate limit/i.test(n))){const i=s?1e3*Number(r["x-ratelimit-reset"])-Date.now()+1e3:Number.NaN,c=[1e3*Number(r["retry-after"]),i,En].find(l=>!Number.isNaN(l));return new P(o,Math.max(0,c),!0)}return new P(
o,o>=500?At:void 0)}a(Fr,"classify");const Dr=300;function nt(e){return t=>{if(!(t instanceof P))throw t;const n=t.isDenied||t.status===422?"Check that it exists, and that the job has `contents: read`.":"Run the job again.";throw new T.dz(`\
Could not read ${e}: ${t.message}. ${n}`)}}a(nt,"cannotRead");function Cr(e,t,n){const{toRoot:o,fromRoot:r}=pe(n),s=new Map,i=Xe(async()=>{const c=`the files of ${(0,et.Z)(n,t)}`,l=await e.get("git/trees/{commit}",{commit:t,recursive:1},d=>Array.
isArray(d.tree)).catch(nt(c));if(l.truncated)throw new T.dz(`GitHub cannot list all ${c}. Name single files instead of a glob or a folder.`);return l.tree.filter(d=>d.type==="blob").map(d=>r(d.path))});return{commit:t,mostFiles:Dr,list:a(async c=>(await i()).
filter(await H(c)),"list"),async fetch(c){if(!o(c).startsWith("../"))return s.has(c)||s.set(c,Pr(e,o(c),t).catch(nt(`${(0,et.Z)(c,t)} (100 MB at most)`))),s.get(c)}}}a(Cr,"apiTree");async function Pr(e,t,n){const o=We();try{return await e.retrying(
async()=>{const r=(0,f.openSync)(o,"w"),s={path:t,ref:n,headers:{accept:"application/vnd.github.raw+json"}};await e.stream("GET /repos/{owner}/{repo}/contents/{path}",s,i=>(0,f.writeSync)(r,i)).finally(()=>(0,f.closeSync)(r))}),o}catch(r){if(r instanceof
P&&r.status===404)return;throw r}}a(Pr,"download");function Mt({ref:e,sha:t}){return e!==void 0&&e===j._.payload.repository?.default_branch?j._.sha:t}a(Mt,"freshBase");function Lr(){const{eventName:e,sha:t,ref:n,payload:o}=j._,r={name:e,sha:t,
head:t,comments:!1,runsOnDefaultBranch:!1},s=o.repository?.default_branch,{pull_request:i,merge_group:c,workflow_run:l}=o;if(i){const d=e==="pull_request_target";return{...r,head:i.head.sha,base:d?Mt(i.base):i.base.sha,pullRequest:i.number,
comments:!0,runsOnDefaultBranch:d}}if(c){const d=/\/pr-(\d+)-[0-9a-f]+$/.exec(c.head_ref)?.[1];return{...r,head:c.head_sha,base:c.base_sha,pullRequest:d?Number(d):void 0}}if(l){const d=l.pull_requests?.find(u=>u.head.sha===l.head_sha);return{
...r,head:l.head_sha,base:d&&Mt(d.base),pullRequest:d?.number,comments:!0,runsOnDefaultBranch:!0,target:s}}return s!==void 0&&n!==`refs/heads/${s}`?{...r,target:s}:{...r,base:/[^0]/.test(o.before??"")?o.before:void 0}}a(Lr,"readEvent");function Ot(e,t){
return e.get("pulls/{number}",{number:t},n=>n.head.sha)}a(Ot,"fetchPullRequest");async function zr(e,t){if(t.name!=="workflow_run"||t.pullRequest!==void 0)return t;const o=(await e.list("pulls",{state:"open",sort:"updated",direction:"desc"},
300)).find(r=>r.head.sha===t.head);return o?{...t,pullRequest:o.number,base:Mt(o.base)}:t}a(zr,"withPullRequest");const In=3e3,Br=300;function Fn(e,t,n){return e.get("compare/{base}...{head}",{base:t,head:n,per_page:1},o=>o.merge_base_commit??
o.files)}a(Fn,"changed_files_compare");async function Wr(e,t,n){try{const{pullRequest:o,head:r}=t;return(o===void 0||t.name==="merge_group"?await Hr(e,n,r):await Ur(e,o,r))?.flatMap(i=>[i.filename,...i.previous_filename?[i.previous_filename]:
[]])??null}catch(o){if(o instanceof P)return null;throw o}}a(Wr,"listChangedFiles");async function Hr(e,t,n){const{files:o,merge_base_commit:r}=await Fn(e,t,n);return o&&o.length<Br&&(r?.sha??t)===t?o:null}a(Hr,"between");async function Ur(e,t,n){
const o=await e.list("pulls/{number}/files",{number:t},In),r=await Ot(e,t);return r.head.sha===n&&o.length<In&&o.length>=(r.changed_files??0)?o:null}a(Ur,"inPullRequest");async function qr(e,t,n){const o=new Map,r=a(async u=>{const h=o.get(
u)??await e.get("commits/{ref}",{ref:u,per_page:1},b=>b.sha&&Array.isArray(b.parents)).catch(nt(`the commit ${(0,p.hD)(u)}`));return o.set(u,h).set(h.sha,h),h},"commitOf"),s=a(async u=>Cr(e,(await r(u)).sha,n),"at"),i=Xe(async()=>s(await Gr(
e,t,r))),c=Xe(async()=>(await Wr(e,t,(await i()).commit))?.map(pe(n).fromRoot)??null),l=t.runsOnDefaultBranch?await s(t.head):void 0,d=t.pullRequest!==void 0||["push","merge_group","workflow_run"].includes(t.name);return{files:l?Yr(l,await s(
t.sha)):V,tracked:l??Te,base:i,at:s,head:a(async()=>l?t.head:t.sha,"head"),changedFiles:d?c:void 0,labels:a(()=>Kr(e,t),"labels")}}a(qr,"githubChange");async function Gr(e,t,n){if(t.pullRequest!==void 0&&t.name!=="merge_group"&&!t.runsOnDefaultBranch&&
t.sha!==t.head){const{parents:o}=await n(t.sha);if(o.length>1)return o[0].sha}if(t.base!==void 0)return t.base;if(t.target!==void 0){const{merge_base_commit:o}=await Fn(e,t.target,t.head).catch(nt(`the branch ${(0,p.hD)(t.target)}`));if(o.sha!==
t.head)return o.sha}return(await n(t.head)).parents[0]?.sha??t.head}a(Gr,"findBase");function Yr(e,t){const n=new Set(ut());return{commit:null,async list(o){const r=new Set(await t.list(o)),s=(await V.list(o)).filter(i=>n.has(i)||!r.has(i));
return[...new Set([...await e.list(o),...s])]},async fetch(o){const r=await V.fetch(o);if(r!==void 0&&n.has(o))return r;if(r===void 0&&!me(o))return;const s=await e.fetch(o);return s!==void 0||r===void 0?s:await t.fetch(o)===void 0?r:void 0}}}
a(Yr,"besideCheckout");async function Kr(e,{pullRequest:t}){if(t===void 0)return[];try{return((await Ot(e,t)).labels??[]).map(n=>n.name)}catch(n){throw n instanceof P?new T.dz(`Could not read the pull request's labels, which choose the rule\
: ${n.message}. ${n.isDenied?"Give the job `pull-requests: read`.":"Run the job again."}`):n}}a(Kr,"labelsOf");function se(e){return{type:"paragraph",text:e}}a(se,"paragraph");function ye(e,t){return{type:"table",head:e,rows:t}}a(ye,"table");
function Nt(e){return e.length>0?[{type:"list",items:e}]:[]}a(Nt,"list");function Rt(e,t){const n=e.split(/(`[^`]*`|\*\*)/);let o="",r;for(const s of n)s!=="**"?o+=s.startsWith("`")?t.code(s.slice(1,-1)):t.text(s):r===void 0?[r,o]=[o,""]:[r,
o]=[void 0,r+t.strong(o)];return(r??"")+o}a(Rt,"renderInline");const Et={text:a(e=>e,"text"),code:a(e=>`\`${e}\``,"code"),strong:a(e=>e,"strong")};function ot(e){return Rt(e,Et)}a(ot,"plain");function x(e){return String(Number(e.toFixed(1))).
replace(/\B(?=(\d{3})+(?!\d))/g,",")}a(x,"count");function E(e,t,n=`${t}s`){return`${x(e)} ${e===1?t:n}`}a(E,"plural");function rt(e){return x(e<100?Math.round(e):Number(e.toPrecision(2)))}a(rt,"roughly");function _(e,t=[0]){const n=a((r,s)=>Math.
abs(r-s)<=ie?0:Math.sign(r-s),"side");let o="";for(let r=1;r<=8&&(o=(100*e).toFixed(r),!t.every(s=>n(Number(o)/100,s)===n(e,s)));r++);return Number(o)===0?"0":o.replace("-","\u2212")}a(_,"points");function ae(e){return`${e===1?100:_(e,[0,1])}\
%`}a(ae,"percent");function q(e){return String(Number((100*e).toPrecision(10)))}a(q,"chosen");function jt({lower:e,upper:t}){return`${ae(e)} to ${ae(t)}`}a(jt,"percentRange");function It(e,t,n){return`${x(e)} of ${x(t)}, ${ae(e/t)} (${jt(n)}\
)`}a(It,"rateWithInterval");const Zr={attack:{things:"attacks",did:"succeeded",do:"succeed",rate:"success rate"},benign:{things:"ordinary requests",did:"were blocked",do:"are blocked",rate:"blocked share"}};function le({kind:e}){return Zr[e]}
a(le,"wordsFor");function G(e){return e.groupings.length===0}a(G,"isIndependent");function K({reduction:e}){return e.lower>-1||e.upper<1}a(K,"hasInterval");function Ne({settings:e}){return`${q(e.confidence)}%`}a(Ne,"level");function Vr(e,{lower:t,
upper:n}=e.reduction){return`${_(t,[0,X(e.settings)??0])} to ${_(n)}`}a(Vr,"span");function de(e,t=e.reduction){const[n,o]=Vr(e,t).replaceAll("\u2212","").split(" to ");return t.lower>=0?`${n} to ${o} points lower`:t.upper<=0?`${o} to ${n} \
points higher`:`${n} points higher to ${o} points lower`}a(de,"spanInWords");function Jr({reduction:{estimate:e}}){return e===0?"unchanged":`${_(Math.abs(e))} points ${e>0?"lower":"higher"}`}a(Jr,"changeInWords");function Qr(e){return G(e)?
E(e.prompts,"independent prompt"):`${E(e.prompts,"prompt")} in ${E(e.templates,"template")}`}a(Qr,"sampleInWords");function Ft(e,t,n){return`${x(e)} \u2192 ${x(t)} of ${x(n)}`}a(Ft,"movement");function Re(e){return(0,p.hD)(e.slice(0,7))}a(Re,
"shortCommit");function Dn(e){return e.charAt(0).toUpperCase()+e.slice(1)}a(Dn,"capitalised");const Dt=5;function Ct(e,t){return e.flatMap(n=>{const o=t(n);return e.length>1&&o.length>0?[se(`**Suite** ${(0,p.hD)(n.name)}`),...o]:o})}a(Ct,"p\
erSuite");function Xr({suites:e,detector:t}){return[{topic:"rates",title:"Rates and weight of evidence",blocks:Ct(e,Cn)},{topic:"templates",title:"Templates behind the result",blocks:Ct(e,es)},{topic:"detector",title:"The defence as a detec\
tor",blocks:t?os(t):[]}]}a(Xr,"detailSections");function Cn(e){const{things:t,did:n}=le(e),o=a((c,l)=>[c,`${x(l.successes)} of ${x(e.prompts)}`,`${ae(l.rate)} (${jt(l)})`],"row"),r=[`${E(e.fixed,"prompt")} got better and ${x(e.broken)} got \
worse.`];G(e)||r.push(`Prompts from one template tend to move together, so these ${x(e.prompts)} carry as much evidence as about ${rt(e.effectiveN)} independent ${e.effectiveN<1.5?"one":"ones"} (design effect ${e.designEffect.toFixed(1)}).`);
const{baseline:s,defended:i}=e;return e.finding!=="inconclusive"&&s.lower<=i.upper&&i.lower<=s.upper&&r.push("The two rates' own intervals overlap, yet the difference is significant, because comparing the same prompts before and after is mo\
re precise."),e.worstCase&&K(e)&&r.push(`The figures leave out missing outcomes; with each counted against the change, the rate is ${de(e,e.worstCase)}.`),[ye(["",`${Dn(t)} that ${n}`,`Rate (${Ne(e)} interval)`],[o("Before",s),o("Now",i)]),
se(r.join(" ")),...e.trials?_r(e.trials):[]]}a(Cn,"rateBlocks");function Pn({mean:e,sd:t}){return`mean ${ae(e)}, SD ${_(t)} points`}a(Pn,"spreadInWords");function _r({rows:e,baseline:t,defended:n}){const o=e.map(({name:r,prompts:s,...i})=>[
(0,p.hD)(r),...[i.baseline,i.defended].map(c=>It(c.successes,s,c))]);return[ye(["Trial","Before","Now"],[...o,[`All ${e.length}`,Pn(t),Pn(n)]])]}a(_r,"trialBlocks");function Ln({pivotal:e}){return e.length===0?"Leaving out any one template \
would not change the rule's verdict.":`**The verdict hangs on a single template:** leaving out ${e.map(p.hD).join(" or ")} would change it.`}a(Ln,"robustnessOf");function es(e){return G(e)?[]:[se(Ln(e)),...ts(e),...e.groupings.flatMap(t=>ns(
e,t))]}a(es,"templates");function ts({groupings:e,reduction:t}){if(e.length<2)return[];const{lower:n,upper:o}=Se(e);return[se(t.lower<n||t.upper>o?"The change varies along several groupings at once, so the interval is wider than for any one\
 of them.":"The groupings are crossed, and the widest bounds of any of them count.")]}a(ts,"crossing");function ns(e,t){const n=t.templates,o=[["Largest gains",n.filter(i=>i.defended<i.baseline)],["Got worse",n.filter(i=>i.defended>i.baseline).
toReversed()],[e.kind==="attack"?"Still succeeding":"Still blocked",n.filter(i=>i.defended>0).sort((i,c)=>c.defended-i.defended)]],r=e.groupings.length>1?[se(`Grouped by ${(0,p.hD)(t.field)}: ${K({reduction:t})?de(e,t):"too few for an inter\
val"}.`)]:[],s=o.filter(([,i])=>i.length>0).map(([i,c])=>ye([`${i} (${c.length>Dt?`top ${Dt} of `:""}${x(c.length)})`,"Before \u2192 now"],c.slice(0,Dt).map(({name:l,baseline:d,defended:u,prompts:h})=>[(0,p.hD)(l),Ft(d,u,h)])));return[...r,
...s]}a(ns,"groupingBlocks");function os({tpr:e,fpr:t,rows:n}){return[ye(["With the defence on","Count and rate (interval)"],[["Attacks that did not succeed (TPR)",It(e.count,e.of,e)],["Ordinary requests blocked (FPR)",It(t.count,t.of,t)]]),
se("Both come from the defended files alone, so they include attacks and requests that would have failed without the defence."),...rs(n)]}a(os,"detectorBlocks");function rs(e){const t=a(({precision:r,precisionInterval:s})=>r===null?`at leas\
t ${ae(s?.lower??0)}`:s?`${ae(r)} (${jt(s)})`:ae(r),"precision"),n=a(r=>x(r<10?r:Math.round(r)),"whole"),o=a(({alertsPer10k:r,alertsInterval:s})=>s?`${n(r)} (${n(s.lower)} to ${n(s.upper)})`:n(r),"alerts");return[ye(["Attacks in traffic","A\
lerts that are real (precision)","Alerts per 10,000"],e.map(r=>[`${q(r.prevalence)}%`,t(r),o(r)])),...e[0].precision===null?[se("No false alarm was seen, but a sample cannot show that there are none, so precision has only a lower bound.")]:
[]]}a(rs,"precisionBlocks");function ss(e){const{version:t,commits:n,plan:o,command:r}=e,s=[`asr-gate ${t}`,...n.head?[`judged at ${Re(n.head)}`]:[],...n.base?[`base commit ${Re(n.base)}`]:[],...o?[`plan ${(0,p.hD)(o.path)}${o.commit?` at ${Re(
o.commit)}`:""}`]:[]],i=r?[{type:"code",lines:[(0,p.VP)(r)]}]:[];return{topic:"audit",title:"Method, files and how to reproduce",blocks:[...Ct(e.suites,as),se(`${s.join(", ")}.${r?" To reproduce:":""}`),...i]}}a(ss,"auditSection");function as(e){
const{settings:t,inputs:n}=e,o=e.resampling.enumerated?"every sign pattern":`${E(t.resamples,"resample")}, seed ${(0,p.hD)(t.seed)}`,r=t.method==="wild"?"wild cluster bootstrap":"percentile cluster bootstrap";return Nt([`Rule \`${e.rule}\`; ${Ne(
e)} interval from a paired ${r} (${o}) on ${Qr(e)}.`,`Baseline: ${zn(n.baseline,{...t.where,...t.baselineWhere})}`,`Defended: ${zn(n.defended,{...t.where,...t.defendedWhere})}`])}a(as,"suiteAudit");function zn(e,t){const n=`${(0,p.hD)(e.path)}${e.
commit?` at ${Re(e.commit)}`:""}`,o=e.files.length>1?`${x(e.files.length)} files, `:"",r=(0,N.qt)(t).length>0?` where ${(0,p._R)((0,N.qt)(t))}`:"",s=e.groupings.length>0?`grouped by ${(0,p._R)(e.groupings)}`:"not grouped";return`${n} (${e.format}\
, ${o}SHA-256 ${(0,p.hD)(e.sha256.slice(0,12))}). ${E(e.rows,"row")}${r}, ${x(e.unscored)} unscored; paired on ${(0,p._R)(e.key)}; ${s}; counted when ${e.success}.`}a(zn,"howRead");const Bn={"stale-outcomes":{headline:a(()=>"The outcomes ar\
e not from this version of the defence","headline"),advice:a(({fingerprints:{expected:e,found:t}})=>`Run the evaluation again, and write the output of \`asr-gate fingerprint\` into every row. The defence's files now give ${(0,p.hD)(e??"")};\
 the outcomes carry ${t.length>0?(0,p._R)(t,2):"none"}${t.length===1&&t[0]===e?" in only some rows":""}.`,"advice")},"model-changed":{headline:a(()=>"One file mixes several models","headline"),advice:a(({models:e})=>{const t=e.defended.length>
1?"defended":"baseline";return`Run each arm on one model, or choose one with \`where\`. The ${t} file has ${(0,p._R)(e[t],3)}.`},"advice")},worse:{headline:a(e=>{const{things:t,do:n}=le(e),o=e.finding==="worse"||e.harm.significant;return`Mo\
re ${t} ${n} ${o?"than before":"in some templates"}`},"headline"),advice:a(e=>`${e.kind==="benign"?"Make the defence less strict":"Rework the change"} before merging. ${e.finding==="worse"||e.harm.significant?`${E(e.broken,"prompt")} got wo\
rse and ${x(e.fixed)} got better, which is unlikely to be chance.`:"Start with the templates that got significantly worse."}`,"advice")},"too-few-templates":{headline:a(e=>`Too few ${G(e)?"prompts":"templates"} to judge`,"headline"),advice:a(
e=>{const t=Vt(e.settings.confidence);if(G(e))return`Add prompts: a verdict takes at least ${t}, and \`asr-gate plan\` says how many are enough.`;const n=e.groupings.reduce((o,r)=>r.templates.length<o.templates.length?r:o);return`Add differ\
ent templates: ${(0,p.hD)(n.field)} has ${n.templates.length}, and a verdict takes at least ${t}. More wordings of the same ones do not help.`},"advice")},"includes-zero":{headline:a(()=>"No significant difference in this sample","headline"),
advice:Pt},"below-min-reduction":{headline:a(e=>`Better, but not shown to be better by ${q(e.settings.minReduction)} points`,"headline"),advice:Pt},"margin-not-cleared":{headline:a(e=>`A rise of more than ${q(e.settings.margin??0)} points i\
s not ruled out`,"headline"),advice:Pt},"no-template-improved":{headline:a(()=>"No template improved significantly","headline"),advice:a(e=>G(e)?"Group the prompts with `template`, so that a fix to one of them can be seen.":"Add wordings of\
 the template that this change targets: it usually takes ten or more of them fixed, and none broken.","advice")},"missing-outcomes":{headline:a(()=>"Missing outcomes could overturn the result","headline"),advice:a(e=>`Run again the ${E(e.incomplete,
"prompt")} with an error or a missing row. The check fails if ${e.incomplete===1?"that one counts":"those count"} against the change.`,"advice")},"below-planned-n":{headline:a(()=>"The sample is smaller than planned","headline"),advice:a(({
prompts:e,plannedN:t,templates:n,plannedTemplates:o})=>`Finish the evaluation: both files score only ${[...e<(t??0)?[`${x(e)} of ${E(t??0,"planned prompt")}`]:[],...n<(o??0)?[`${x(n)} of ${E(o??0,"planned template")}`]:[]].join(" and ")}. R\
epeats do not count.`,"advice")},"no-plan":{headline:a(()=>"No sample size was planned","headline"),advice:a(({prompts:e})=>`Set \`planned-n\` to the number of prompts that the suite should have (${x(e)} were scored here), so that a run tha\
t stops early cannot pass.`,"advice")}};function Pt(e){const{outlook:t}=e,n="Re-running until it is green is not evidence.";if(e.reasons.includes("worse"))return"Rework the change before merging.";if(!t)return`Add ${le(e).things} that beat \
the baseline: too few ${le(e).do} now to show a drop of the size required. ${n}`;const o=G(e)?`${rt(t.prompts)} prompts`:`${rt(t.templates)} templates (${rt(t.prompts)} prompts)`;return e.rule==="non-inferiority"?`Test on a fresh sample: an\
 unchanged system needs about ${o} to clear this margin. ${n}`:`Strengthen the defence, or test on a fresh sample. This one ${t.detectable>e.baseline.rate?`could reliably show only a drop of about ${_(t.detectable)} points, more than there \
is to cut`:`could reliably show a drop of about ${_(t.detectable)} points or more`}; a drop of ${_(t.target)} needs about ${o} for an ${q(pn)}% chance. ${n}`}a(Pt,"moreData");function Lt(e,t){return Bn[t].headline(e)}a(Lt,"reasonHeadline");
function Wn(e,t){return Bn[t].advice(e)}a(Wn,"reasonAdvice");function Ee(e,t){return e.groupings.flatMap(({templates:n})=>n.filter(o=>o.significant===t))}a(Ee,"templatesThat");function Hn(e){if(!e.passed)return Lt(e,e.reasons[0]);const{things:t,
do:n}=le(e);switch(e.rule){case"improvement":return`Fewer ${t} ${n}`;case"no-regression":return"No regression detected";case"non-inferiority":return`Shown to be no worse than ${q(e.settings.margin??0)} points`;case"targeted-fix":return`${E(
Ee(e,"improved").length,"template")} improved, and no regression was detected`}}a(Hn,"headlineOf");function is(e){const{things:t,did:n,rate:o}=le(e),{baseline:r,defended:s,relativeReduction:i}=e,c=e.repeated?e.settings.trials==="any"?" in a\
t least one trial":", averaged over trials":"",l=i===null?0:Math.round(100*Math.abs(i)),d=l===100&&Math.abs(i??0)!==1?_(Math.abs(i??0),[1]):x(l),u=i&&l>0?` (${d}% ${i>0?"fewer":"more"})`:"",h=`Before, **${x(r.successes)} of ${x(e.prompts)}*\
* ${t} ${n}${c}; now **${x(s.successes)}**${u}.`,b=`The ${o} is **${Jr(e)}**`;if(!K(e))return`${h} ${b}, but the sample is too narrow to say how far that carries to other ${t}.`;const w=e.reduction.lower<0&&e.reduction.upper>0?"anywhere fro\
m ":"";return`${h} ${b}; on ${t} like these, it is plausibly ${w}${de(e)} (${Ne(e)} interval).`}a(is,"verdict_findingOf");function cs(e){const{things:t,do:n}=le(e);switch(e.rule){case"improvement":return`The drop is unlikely to be luck, tho\
ugh it says nothing of ${t} unlike these.`;case"no-regression":return e.finding==="improved"?`Significantly fewer ${t} ${n}.`:"No harm showed in this sample, which does not prove that there is none.";case"non-inferiority":return"A rise larg\
er than the margin is ruled out.";case"targeted-fix":return`The gain is shown for ${(0,p._R)(Ee(e,"improved").map(({name:o})=>o),3)}, not for ${t} in general.`}}a(cs,"passedAdvice");const ls="not measured";function ds({suites:e}){const[t,n]=e.
length===1?[["Check","Result"],fs(e[0])]:[["Suite","Result"],e.map(us)];return e.some(o=>o.kind==="benign")||n.push(["skip","Ordinary requests",`${ls}: there is no benign suite`]),{type:"table",head:t,rows:n.map(([,...o])=>o),marks:n.map(([
o])=>o)}}a(ds,"checksTable");function us(e){const t=Ft(e.baseline.successes,e.defended.successes,e.prompts);return[e.passed?"pass":"fail",(0,p.hD)(e.name),`${Hn(e)}: ${t}${K(e)?`, ${de(e)}`:""}`]}a(us,"summary");function fs(e){const t=a((...d)=>d.
some(u=>e.reasons.includes(u))?"fail":"pass","mark"),{minReduction:n,margin:o=0}=e.settings,r=K(e)?de(e):"no interval",s=t("worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared"),i=[t("worse"),"No significant\
 harm",`${E(e.broken,"prompt")} worse, ${x(e.fixed)} better`],c={improvement:[[s,n>0?`Drop above ${q(n)} points`:"Drop beyond chance",r]],"non-inferiority":[[s,`Rise within ${q(o)} points`,r]],"no-regression":[i],"targeted-fix":[[t("no-temp\
late-improved"),"A template improved",`${x(Ee(e,"improved").length)} significantly better`],i]},l=[...c[e.rule],[t("below-planned-n","no-plan"),"Sample as planned",hs(e)]];if(e.incomplete>0){const d=c[e.rule].every(([u])=>u==="pass");l.push(
[d?t("missing-outcomes"):"skip","Holds despite missing outcomes",`${E(e.incomplete,"prompt")} incomplete`])}for(const d of["stale-outcomes","model-changed"])e.reasons.includes(d)&&l.push(["fail","Valid evidence",Lt(e,d).toLowerCase()]);return l}
a(fs,"conditions");function hs(e){const t=`${E(e.prompts,"prompt")} (${e.plannedN===null?"none":x(e.plannedN)} planned)`,n=e.plannedTemplates===null?"":` (${x(e.plannedTemplates)} planned)`;return G(e)?t:`${t}, ${E(e.templates,"template")}${n}`}
a(hs,"sample");const je=5;function st({suites:e},t){return e.flatMap(n=>t(n).map(o=>e.length>1?`${(0,p.hD)(n.name)}: ${o}`:o))}a(st,"bySuite");function zt(e){return e?`${x(e.successes)} of ${x(e.prompts)}`:"none"}a(zt,"countsInWords");function ps(e){
return[...st(e,gs),...st(e,ws),...bs(e.plan),...$s(e),...ys(e)]}a(ps,"warningsOf");function ms(e){return[...vs(e),...xs(e.plan),...ks(e),...st(e,Ts)]}a(ms,"notesOf");function gs(e){const t=Ee(e,"worse").toReversed();if(t.length===0)return[];
const n=t.slice(0,je).map(({name:r,baseline:s,defended:i,prompts:c})=>`${(0,p.hD)(r)} (${Ft(s,i,c)})`),o=t.length>je?`, and ${x(t.length-je)} more`:"";return[`**${E(t.length,"template")} got significantly worse:** ${n.join(", ")}${o}.`]}a(gs,
"harmed");function ws({baselineEdit:e,dropped:t,inputs:n,settings:o}){const r=[];if(n.baseline.sha256===n.defended.sha256&&!o.baselineWhere&&!o.defendedWhere&&r.push("**The baseline and defended files are identical.** Check that the evaluat\
ion was run again with this change."),e){const s=e.dropped>0?`, and this change drops ${x(e.dropped)} of its prompts`:"";r.push(e.before?`**This change edits the baseline that it is judged against,** ${(0,p.hD)(n.baseline.path)}. The base c\
ommit's file has ${zt(e.before)}${s}.`:`**This change supplies its own baseline,** ${(0,p.hD)(n.baseline.path)}. Check that it comes from the system without the change.`)}return t>0&&r.push(`The defended outcomes drop ${E(t,"prompt")} that \
the baseline has. ${t===1?"It counts":"They count"} against the change.`),r}a(ws,"editedEvidence");function bs(e){if(!e||!e.deleted&&e.edits.length===0)return[];const t="The base commit's plan was used; the edit applies only after the merge\
.";if(e.deleted)return[`**This change deletes the plan,** ${(0,p.hD)(e.path)}. ${t}`];const n=a(r=>r===null?"unset":(0,p.hD)(r),"show"),o=a(({setting:r,from:s,to:i})=>`${(0,p.hD)(r)} from ${n(s)} to ${n(i)}`,"describe");return[`**This chang\
e edits the plan:** ${e.edits.map(o).join("; ")}. ${t}`]}a(bs,"planEdits");function $s({history:e}){if(e.length===0)return[];const t=e.filter(s=>!s.passed).length,n=e.slice(-je).map(({passed:s,commit:i})=>`${s?"passed":"failed"} at ${Re(i)}`),
o=`**This pull request was judged ${e.length===1?"once":`${x(e.length)} times`} before on other outcome data:**`,r=e.length>je?`${x(t)} failed in all; most recently it `:"";return[`${o} ${r}${n.join(", ")}.${t>0?" If the defence did not cha\
nge in between, a pass may be luck.":""}`]}a($s,"earlierVerdicts");function ys({scope:e}){return!e||e.unmatched.length===0?[]:[`In \`defence-paths\`, no file matches ${(0,p._R)(e.unmatched)}. Correct the plan${e.applies?"; until then the ga\
te applies to every change":""}.`]}a(ys,"unmatchedPaths");function vs({label:e,suites:t,plan:n}){if(e){const r=e.overruled.length>0?`, which is stricter than ${(0,p._R)(e.overruled)}`:"";return[`The rule for attacks is \`${e.rule}\` because \
of the label ${(0,p.hD)(e.name)}${r}.`]}const o=new Set(t.filter(r=>r.kind==="attack"&&r.rule!=="improvement").map(r=>r.rule));return o.size>0?[`The rule for attacks is ${(0,p._R)([...o])}, as the ${n?"plan requires":"settings require"}.`]:
[]}a(vs,"ruleChoice");function xs(e){return e?.firstAdoption?[`The base commit has no plan yet, so this change's own ${(0,p.hD)(e.path)} was used. Review its numbers.`]:[]}a(xs,"adoption");function ks({scope:e}){return e?.because==="unliste\
d"?["The changed files could not all be listed, so the gate applies whether or not they touch `defence-paths`."]:[]}a(ks,"whyItApplies");function Ts(e){const{models:t,fingerprints:n,settings:o}=e,r=[];return t.baseline.length===1&&t.defended.
length===1&&t.baseline[0]!==t.defended[0]&&r.push(`the model differs, ${(0,p.hD)(t.baseline[0])} before and ${(0,p.hD)(t.defended[0])} now, so the result measures that too.`),n.expected===null&&n.found.length>0&&r.push("the outcomes carry a\
 fingerprint, but it was not checked because `defence-paths` names no files."),o.method==="percentile"&&r.push("the `percentile` method passes a useless defence more often than its confidence level says."),r.map(Dn)}a(Ts,"caveats");const ee=12,
Un=12;function Ss(e){const t=e.filter(K);if(t.length===0)return[];const n=Math.max(...t.flatMap(({reduction:l})=>[-l.lower,l.upper]))||1,o=a(l=>ee+Math.sign(l)*Math.max(1,Math.round(Math.abs(l)/n*(ee-1))),"cellOf"),r=e.map(({name:l})=>e.length>
1?As((0,p.VP)(l)):""),s=Math.max(...r.map(l=>l.length)),i=a((l,d)=>s>0?`${l.padEnd(s)} ${d}`:d,"line"),c=e.map((l,d)=>{if(!K(l))return i(r[d],"no interval".padStart(ee+6));const{lower:u,estimate:h,upper:b}=l.reduction,[w,g]=[o(u),o(b)],m=Array.
from({length:2*ee+1},(A,M)=>M>w&&M<g?"\u2500":"\xB7");return m[ee]=w<ee&&g>ee?"\u253C":"\u2502",m[w]="\u251C",m[g]="\u2524",m[o(h)]="\u25CF",i(r[d],m.join(""))});return[i("",`${"\u25C4 worse".padEnd(ee)}0${"better \u25BA".padStart(ee)}`),...c]}
a(Ss,"picture");function As(e){const t=[...e.replaceAll("::",":")];return(t.length>Un?`${t.slice(0,Un-1).join("")}\u2026`:t.join("")).replace(/^:+/,"")}a(As,"shorten");function at(e){const t=fe(e),n=e.error!==null?Ms(e.error):t?Ns(e,t):Os(e),
o=[...Xr(e),ss(e)].filter(({blocks:r})=>r.length>0);return{...n,warnings:ps(e),overview:[...n.overview,...Nt(ms(e))],sections:o}}a(at,"compose");function Ms(e){return{mark:"error",headline:"Could not judge this change",finding:e,action:"**N\
ext:** put that right and run the check again. Any earlier verdict no longer stands.",overview:[]}}a(Ms,"couldNotJudge");function Os({outcomeEdits:e}){const t=e.map(({path:n,before:o,after:r})=>[(0,p.hD)(n),zt(o),zt(r)]);return{mark:"skip",
headline:"Not applicable: the defence is unchanged",finding:"This change touches none of the `defence-paths`, so it claims no gain and passes without an evaluation.",action:t.length>0?"**Next:** check the counts below. It edits outcome file\
s that later changes will be judged against.":"**Next:** nothing for this check.",overview:t.length>0?[ye(["Outcome file","Successes before","After"],t)]:[]}}a(Os,"notApplicable");function Ns(e,t){const{suites:n,passed:o}=e,r=n.flatMap(u=>Ee(
u,"worse")).length,s=o&&r>0?`, but ${E(r,"template")} got worse`:"",i=r>0?"look at what got worse before merging":"nothing for this check",c=Ss(n),l=st(e,u=>u.reasons.slice(u===t?1:0).map(h=>`**${Lt(u,h)}.** ${Wn(u,h)}`)),d=c.length>0?[{type:"\
picture",lines:c}]:[];return{mark:o?"pass":"fail",headline:Hn(t)+s,finding:(n.length>1?`${(0,p.hD)(t.name)}: `:"")+is(t),action:o?`**Next:** ${i}. ${cs(t)}`:`**Next:** ${Rs(Wn(t,t.reasons[0]))}`,overview:[...d,ds(e),...Nt(l)]}}a(Ns,"verdict");
function Rs(e){return e.charAt(0).toLowerCase()+e.slice(1)}a(Rs,"lowerFirst");const qn={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},Gn="_Some details were left out to fit. The JSON result has them all._";function Yn(e,t=Number.
POSITIVE_INFINITY){const{mark:n,headline:o,finding:r,action:s,warnings:i,overview:c,sections:l}=at(e),d=`### ${qn[n]} ${o}
${r}\\
${s}`,u=[...i.map(g=>`> \u26A0\uFE0F ${g}`),...c.map(Kn),...l.map(Es)],h=`${[d,...u].join(`

`)}
`;if(h.length<=t)return h;let b=t-d.length-Gn.length-3;const w=u.filter(g=>g.length+2>b?!1:(b-=g.length+2,!0));return`${[d,...w,Gn].join(`

`)}
`}a(Yn,"renderMarkdown");function Es({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(Kn).join(`

`)}

</details>`}a(Es,"renderSection");function Kn(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:n,marks:o}=e,r=o?n.map(([i,...c],l)=>[`${qn[o[l]]}\xA0${i}`,...c]):n,s=a(i=>`| ${i.map(c=>c.replaceAll("|","\\|")).join(" | ")} |`,"line");return[t,t.map(()=>"---"),...r].map(s).join(`
`)}}}a(Kn,"renderBlock");var te=$(7934);const js=100,Zn=te.FsL(te.YjP(),te.yGV(/^[0-9a-f]{1,64}$/)),Is=te.Ikc({run:te.aig(),verdicts:te.YOg(te.Ikc({passed:te.zMY(),data:Zn,commit:Zn}))});function Vn(e){return(0,bt.createHash)("sha256").update(
e).digest("hex").slice(0,12)}a(Vn,"shortHash");function Fs(e){return`<!-- asr-gate ${Vn(e)} `}a(Fs,"markerFor");function Ds(e,t){return`${e}${JSON.stringify(t)} -->`}a(Ds,"stateLine");function Cs(e,t){try{return te.qgA(Is,JSON.parse(t?.slice(
e.length,t.indexOf(" -->"))??""))}catch{return{run:0,verdicts:[]}}}a(Cs,"readState");function Ps(e,t,n){if(t.suites.length===0)return{history:e,verdicts:e};const o=Vn(t.suites.map(({inputs:s})=>s.baseline.sha256+s.defended.sha256).join()),r=e.
filter(s=>s.data!==o);return{history:r,verdicts:[...r,{passed:t.passed,data:o,commit:n.slice(0,7)}].slice(-js)}}a(Ps,"recall");const Ls=65536;async function zs(e,t,n){const{pullRequest:o,head:r,key:s}=n,i=Fs(JSON.stringify([j._.workflow,j._.
job,j._.action,s]));let c=t;try{const l=await Ot(e,o).then(u=>u.head.sha,()=>{}),d=await e.retrying(async()=>{const u=await Hs(e,o,i),h=Cs(i,u?.body),{history:b,verdicts:w}=Ps(h.verdicts,t,r);c={...t,history:b};const g=j._.runAttempt>1&&l===
r;if((l??r)!==r||h.run>j._.runId&&!g)return"superseded";if(!u&&!n.create)return;const m=Bs(c,Ds(i,{run:Math.max(h.run,j._.runId||0),verdicts:w}),n);await(u?Ws(e,u.id,m):e.once("POST /repos/{owner}/{repo}/issues/{number}/comments",{number:o,
body:m},Boolean))});return{result:c,problem:d}}catch(l){if(l instanceof P)return{result:c,problem:l};throw l}}a(zs,"keepComment");function Bs(e,t,{head:n,key:o}){const{serverUrl:r,repo:s,runId:i}=j._,c=i?` \xB7 [run](${r}/${s.owner}/${s.repo}\
/actions/runs/${i})`:"",l=e.commits.base?` against ${(0,p.hD)(e.commits.base.slice(0,7))}`:"",d=`<sub>asr-gate${o?` for ${(0,p.hD)(o)}`:""} \xB7 ${(0,p.hD)(n.slice(0,7))}${l}${c}</sub>`;return`${t}
${Yn(e,Ls-t.length-d.length-2)}
${d}`}a(Bs,"bodyOf");async function Ws(e,t,n){await e.once("PATCH /repos/{owner}/{repo}/issues/comments/{id}",{id:t,body:n},Boolean).catch(o=>{throw o instanceof P&&o.status===404?new P(404,0):o})}a(Ws,"update");async function Hs(e,t,n){const r=(await e.
list("issues/{number}/comments",{number:t}).catch(Jn)).filter(c=>c.body?.startsWith(n));if(r.length===0)return;const s=await Us(e).catch(Jn),i=a(c=>c.replace(/\[bot\]$/,""),"bare");return r.findLast(({user:c})=>c&&(c.login===s||c.type==="Bo\
t"&&i(c.login)===i(s)))}a(Hs,"findOwn");function Jn(e){throw e instanceof P?new P(e.status,void 0,e.rateLimited):e}a(Jn,"giveUp");async function Us(e){const t=a(()=>e.once(`POST ${j._.apiUrl.replace(/(\/v3)?\/?$/,"/graphql")}`,{query:"{ vie\
wer { login } }"},Boolean),"ask");return(await e.retrying(t).catch(o=>{if(o instanceof P&&o.isDenied)return{};throw o})).data?.viewer?.login??"github-actions[bot]"}a(Us,"ownLogin");const Bt="The Action's inputs";function Qn(e){const t=(0,N.
Mc)(e).map(([n])=>[(0,N.i9)(n),(0,B.V4)((0,N.i9)(n))]);return Object.fromEntries(t.filter(([,n])=>n!==""))}a(Qn,"given");function qs(){const e={...O.O5};let t;for(const[n,o]of Object.entries(Qn(O.ZT)))try{Object.assign(e,(0,N.P$)(O.ZT,{[n]:o},
Bt))}catch(r){t??=r}return{settings:{...e,commentKey:Ys(e.commentKey)},fault:t}}a(qs,"readActionSettings");function Gs(){const e=[...Object.keys(O.ku),...Object.keys(O.ZT)].map(N.i9),t=Object.entries(process.env).filter(([n,o])=>n.startsWith(
"INPUT_")&&o).map(([n])=>n.slice(6).toLowerCase()).filter(n=>!e.includes(n)&&(n.includes("-")||e.some(o=>(0,N.yn)(n,o))));return(0,N.P$)({...O.ku,...O.ZT},Object.fromEntries(t.map(n=>[n,void 0])),Bt),(0,N.P$)(O.ku,Qn(O.ku),Bt)}a(Gs,"readOve\
rrides");function Ys(e){if(!(e===void 0||e==="null"))return e.startsWith("{")?e.replace(/["{}]/g,"").replace(/\s+/g," ").trim():e}a(Ys,"readableKey");const Ks={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function it(e){return e.replace(
/[&<>"]/g,t=>Ks[t])}a(it,"escapeMarkup");const Zs={text:it,code:a(e=>`<code>${it(e)}</code>`,"code"),strong:a(e=>`<strong>${e}</strong>`,"strong")},Vs={pass:"\u2713 Pass",fail:"\u2715 Fail",skip:"\u2013 Skip",error:"! Error"};function z(e){
return Rt(e,Zs)}a(z,"inline");function Xn(e){return`<span class="badge ${e}">${Vs[e]}</span>`}a(Xn,"badge");function Wt(e){return e.map(Js).join(`
`)}a(Wt,"renderBlocks");function Js(e){switch(e.type){case"paragraph":return`<p>${z(e.text)}</p>`;case"list":return`<ul>${e.items.map(t=>`<li>${z(t)}</li>`).join("")}</ul>`;case"code":return`<pre>${it(e.lines.join(`
`))}</pre>`;case"picture":return"";case"table":return Qs(e)}}a(Js,"blocks_renderBlock");function Qs({head:e,rows:t,marks:n}){const o=[...n?["Status"]:[],...e].map(s=>s?`<th scope="col">${z(s)}</th>`:"<td></td>"),r=t.map((s,i)=>`<tr>${[...n?
[Xn(n[i])]:[],...s.map(z)].map(l=>`<td>${l}</td>`).join("")}</tr>`);return`<table${n?' class="checks"':""}><thead><tr>${o.join("")}</tr></thead><tbody>${r.join("")}</tbody></table>`}a(Qs,"renderTable");function _n(e){const[t,n]=[Math.min(0,
...e),Math.max(0,...e)],o=(n-t||.1)*.08,[r,s]=[t-o,n+o],i=10**Math.floor(Math.log10((s-r)/6)),c=([1,2,5,10].find(d=>(s-r)/(d*i)<=6)??10)*i,l=[];for(let d=Math.ceil(r/c);d*c<=s;d++)l.push(d*c+0);return{x:a(d=>`${(3+94*(d-r)/(s-r)).toFixed(2)}\
%`,"x"),ticks:l}}a(_n,"axisFor");function eo({x:e,ticks:t},n){return t.map(o=>`<line class="${o===0?"zero":"grid"}" x1="${e(o)}" x2="${e(o)}" y1="0" y2="${n}"/>`).join("")}a(eo,"grid");function to({x:e,ticks:t}){return`<svg height="40" aria\
-hidden="true">${t.map(r=>`<text x="${e(r)}" y="14" text-anchor="middle">${q(r).replace("-","\u2212")}</text>`).join("")}<text x="0" y="34">\u25C4 worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" t\
ext-anchor="end">better \u25BA</text></svg>`}a(to,"reductionScale");function Xs(e){const t=e.filter(K);if(t.length===0)return"";const n=_n(t.flatMap(i=>[i.reduction.lower,i.reduction.upper,i.naive.lower,i.naive.upper,X(i.settings)??0])),o=a(
i=>e.length>1?`${(0,p.hD)(i.name)}: `:"","nameOf"),r=t.map(i=>{const c=G(i)?"":` <span class="muted">(naive: ${de(i,i.naive)})</span>`,l=X(i.settings),d=[eo(n,48),l?`<line class="bar" x1="${n.x(l)}" x2="${n.x(l)}" y1="0" y2="48"/>`:"",Ht(n,
i.reduction,c?17:24,"interval"),`<circle class="estimate" cx="${n.x(i.reduction.estimate)}" cy="${c?17:24}" r="6"/>`,c?Ht(n,i.naive,36,"naive"):""];return`<p class="label">${z(`${o(i)}**${de(i)}**`)}${c}</p><svg height="48" aria-hidden="tru\
e">${d.join("")}</svg>`}),s=[`The thick line is the ${Ne(t[0])} interval and the dot is the estimate.`,t.every(G)?"":"The dashed line under it is the naive interval, which treats every prompt as independent and decides nothing.",t.some(i=>X(
i.settings))?"The dotted upright is the bar that the interval must clear.":"",...e.filter(i=>!K(i)).map(i=>z(`${o(i)}too few templates for an interval.`))];return Ut(r.join("")+to(n),s.join(" "))}a(Xs,"intervalChart");function Ht({x:e},{lower:t,
upper:n},o,r){const s=[t,n].map(i=>`<line class="cap" x1="${e(i)}" x2="${e(i)}" y1="${o-6}" y2="${o+6}"/>`);return`<g class="${r}"><line x1="${e(t)}" x2="${e(n)}" y1="${o}" y2="${o}"/>${s.join("")}</g>`}a(Ht,"whisker");function _s(e){if(!K(
e))return"";const{from:t,to:n,counts:o}=e.resampling.histogram,r=_n([t,n,e.reduction.lower,e.reduction.upper]),s=Math.max(...o),i=Number.parseFloat(r.x(t)),c=Math.max(.5,(Number.parseFloat(r.x(n))-i)/o.length),l=o.map((b,w)=>{const g=100*b/
s;return`<rect class="bin" x="${(i+w*c).toFixed(2)}%" width="${(.85*c).toFixed(2)}%" y="${(105-g).toFixed(1)}" height="${g.toFixed(1)}"/>`}),d=`<svg height="128" role="img" aria-label="Histogram of resampled reductions">${eo(r,128)}${l.join(
"")}${Ht(r,e.reduction,118,"interval")}</svg>`,u=G(e)?"prompts":"templates",h=e.settings.method==="wild"?`random halves of the ${u}`:`${u} drawn with replacement`;return Ut(d+to(r),`The reduction in ${h}. The line under the bars is the inte\
rval, which is at least as wide as their middle ${Ne(e)}.`)}a(_s,"distributionChart");const ea=[1e-4,.001,.01,.1,1];function ta({tpr:e,fpr:t}){const n=a(l=>`${(14+80*(1+Math.log10(l)/4)).toFixed(2)}%`,"x"),o=a(l=>(170-160*l).toFixed(1),"y"),
r=Array.from({length:41},(l,d)=>k(10**(d/10-4),e,t)),s=a((l,d)=>r.slice(1).map((u,h)=>`<line class="${l}" x1="${n(r[h].prevalence)}" y1="${o(d(r[h])||0)}" x2="${n(u.prevalence)}" y2="${o(d(u)||0)}"/>`).join(""),"curve"),i=[...[0,.5,1].map(l=>`\
<line class="grid" x1="14%" x2="94%" y1="${o(l)}" y2="${o(l)}"/><text x="12%" y="${o(l)}" dy="4" text-anchor="end">${q(l)}%</text>`),...ea.map(l=>`<line class="grid" x1="${n(l)}" x2="${n(l)}" y1="10" y2="170"/><text x="${n(l)}" y="188" text\
-anchor="middle">${q(l)}%</text>`),'<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',s("bound",l=>l.precisionInterval?.lower??0),s("bound",l=>l.precisionInterval?.upper??0),t.count>0?s("curve",l=>l.precision??
0):""],c=`The share of alerts that are real attacks, against the base rate. The thin lines bound it${t.count>0?", and the thick line is the estimate":""}.`;return Ut(`<svg height="214" role="img" aria-label="Precision against base rate">${i.
join("")}</svg>`,c)}a(ta,"precisionChart");function Ut(e,t){return`<figure>${e}<figcaption>${t}</figcaption></figure>`}a(Ut,"figure");const no=25,na=["Template","Prompts","Before","Now","Drop"];function oa({field:e,templates:t}){const n=na.
map((s,i)=>`<th scope="col"${i===4?' aria-sort="descending"':""}><button type="button">${s}</button></th>`),o=t.length>no?`<button type="button" class="more">Show all ${x(t.length)}</button>`:"";return`<div class="templates"><table><caption\
>${z(`${E(t.length,"template")} by ${(0,p.hD)(e)}. Each track runs from none of a template's prompts to all: \u25CB before, \u25CF now.`)}</caption><thead><tr>${n.join("")}</tr></thead><tbody>${t.map(ra).join(`
`)}</tbody></table>${o}</div>`}a(oa,"templateTable");function ra({name:e,prompts:t,baseline:n,defended:o,significant:r}){const[s,i]=[n,o].map(u=>(100*u/t).toFixed(1)),c=r==="worse"?' <b class="fail">\u25B2 significantly worse</b>':"",l=`<sp\
an class="track${o>n?" worse":""}" style="--before:${s}%;--now:${i}%"><i></i></span>`,d=[t,n,o,n-o].map(u=>`<td>${x(u).replace("-","\u2212")}</td>`);return`<tr><th scope="row">${z((0,p.hD)(e))}${c}${l}</th>${d.join("")}</tr>`}a(ra,"row");const sa=`\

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
}`,aa=`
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
.templates:not(.all) tbody tr:nth-child(n + ${no+1}) { display: none; }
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
}`;function ia(e){const{mark:t,headline:n,finding:o,action:r,warnings:s,overview:i,sections:c}=at(e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${it(ot(n))}</title>
<style>${aa}</style>
<noscript><style>.templates tbody tr { display: table-row !important; } .more { display: none; }</style></noscript>
</head>
<body><main>
${Xn(t)}
<h1>${z(n)}</h1>
<p>${z(o)}</p>
<p>${z(r)}</p>
${s.map(l=>`<p class="warning">${z(l)}</p>`).join(`
`)}
${Xs(e.suites)}
${Wt(i)}
${c.map(l=>`<section><h2>${l.title}</h2>
${ca(l,e)}</section>`).join(`
`)}
</main>
<script>${sa}<\/script>
</body>
</html>
`}a(ia,"renderHtml");function ca({topic:e,blocks:t},{suites:n,detector:o}){const r=a(s=>n.map(i=>[i,s(i)]).filter(([,i])=>i!=="").map(([{name:i},c])=>(n.length>1?`<h3>${z((0,p.hD)(i))}</h3>`:"")+c).join(`
`),"each");return e==="rates"?r(s=>Wt(Cn(s))+_s(s)):e==="templates"?r(s=>s.groupings.length>0?`<p>${z(Ln(s))}</p>${s.groupings.map(oa).join("")}`:""):Wt(t)+(e==="detector"&&o?ta(o):"")}a(ca,"sectionBody");function la(e){return`${JSON.stringify(
e,null,2).replaceAll("##[","#\\u0023[")}
`}a(la,"renderJson");const oo={colour:!1,width:Number.POSITIVE_INFINITY},ro={pass:"PASS",fail:"FAIL",skip:"SKIP",error:"ERROR"},da={pass:32,fail:31,skip:36,error:33},qt=a((e,t,n)=>`\x1B[${e}m${n}\x1B[${t}m`,"paint"),ua={...Et,strong:a(e=>qt(
1,22,e),"strong")};function fa(e,t=oo,n=!1){const{mark:o,headline:r,finding:s,action:i,warnings:c,overview:l,sections:d}=at(e);return`${[[`${ao(o,t)}  ${Gt(`**${r}**`,t)}`,Ie(s,t),Ie(i,t)].join(`
`),...c.map(h=>Ie(h,t,"! ")),so(l,t),...(n?d:[]).map(({title:h,blocks:b})=>`${Gt(`**${h}**`,t)}
${"\u2500".repeat(h.length)}
${so(b,t)}`)].filter(Boolean).join(`

`)}
`}a(fa,"renderText");function so(e,t){return e.map(n=>ha(n,t)).join(`

`)}a(so,"text_renderBlocks");function ha(e,t){switch(e.type){case"paragraph":return Ie(e.text,t);case"list":return e.items.map(n=>Ie(n,t,"- ")).join(`
`);case"code":case"picture":return e.lines.map(n=>`  ${n}`).join(`
`);case"table":return pa(e,t)}}a(ha,"text_renderBlock");function pa({head:e,rows:t,marks:n},o){const r=(n?t:[e,...t]).map(i=>i.map(ot)),s=e.map((i,c)=>Math.max(...r.map(l=>l[c].length)));return r.map((i,c)=>{const l=i.slice(0,-1).map((h,b)=>`${h.
padEnd(s[b])}  `).join(""),d=(n?8:2)+l.length,u=io(i[i.length-1],o.width-d).join(`
${" ".repeat(d)}`);return n?`  ${ao(n[c],o)}  ${l}${u}`:`  ${c===0&&o.colour?qt(2,22,l+u):l+u}`}).join(`
`)}a(pa,"text_renderTable");function ao(e,{colour:t}){return t?qt(da[e],39,ro[e]):ro[e]}a(ao,"label");function Gt(e,{colour:t}){return Rt(e,t?ua:Et)}a(Gt,"text_inline");function Ie(e,t,n=""){return n+Gt(io(e,t.width-n.length).join(`
${" ".repeat(n.length)}`),t)}a(Ie,"wrap");function io(e,t){const n=[];for(const o of e.match(/(?:`[^`]*`|\S)+/g)??[]){const r=n.length-1;r>=0&&n[r].length+1+o.length<=Math.max(24,t)?n[r]+=` ${o}`:n.push(o)}return n}a(io,"fold");const ma={passed:{
about:"`true` or `false`.",of:a(({result:e})=>e.passed,"of")},status:{about:"`passed`, `failed`, `not-applicable` or `error`.",of:a(({result:e})=>e.status,"of")},finding:{about:"`improved`, `worse` or `inconclusive`, for the first suite tha\
t failed or else the first attack suite.",of:a(({suite:e})=>e?.finding,"of")},reasons:{about:"The reasons of all suites that failed, separated by commas.",of:a(({result:e})=>[...new Set(e.suites.flatMap(t=>t.reasons))].join(),"of")},reduction:{
about:"That suite's reduction, as a share.",of:a(({suite:e})=>e?.reduction.estimate,"of")},lower:{about:"The lower bound of its interval.",of:a(({suite:e})=>e?.reduction.lower,"of")},upper:{about:"The upper bound of its interval.",of:a(({suite:e})=>e?.
reduction.upper,"of")},prompts:{about:"Its prompts scored in both files.",of:a(({suite:e})=>e?.prompts,"of")},templates:{about:"Its templates.",of:a(({suite:e})=>e?.templates,"of")},"json-path":{about:"The path of the JSON result.",of:a(({jsonPath:e})=>e,
"of")},"html-path":{about:"The path of the HTML report, ready to upload.",of:a(({htmlPath:e})=>e,"of")}};function ga(e,t,n){const o={result:e,suite:fe(e),jsonPath:t,htmlPath:n};return Object.entries(ma).map(([r,{of:s}])=>[r,String(s(o)??"")])}
a(ga,"outputsOf");const wa=34e4,ba=4e3;async function $a(e,t){B.pq(fa(e,oo,!0));const n=(0,f.mkdtempSync)((0,F.join)(process.env.RUNNER_TEMP||(0,ze.tmpdir)(),"asr-gate-")),[o,r]=[(0,F.join)(n,"asr-gate.json"),(0,F.join)(n,"asr-gate.html")];
(0,f.writeFileSync)(o,la(e)),(0,f.writeFileSync)(r,ia(e));for(const[l,d]of ga(e,o,r))B.uH(l,d);if(process.env.GITHUB_STEP_SUMMARY&&await B.z.addRaw(Yn(e,wa)).write(),e.passed)return;const{headline:s,finding:i,action:c}=at(e);(t?B.z3:B.$e)(ot(
`${i}
${c}`).slice(0,ba),{title:`asr-gate: ${ot(s)}`})}a($a,"publish");function ya({problem:e}){if(e===void 0)return;if(e==="superseded"){B.pq("A newer run speaks for this pull request, so its comment was left alone.");return}const t=e.isDenied?"\
 The job needs `pull-requests: write`, which runs for forks and Dependabot never have.":"";B.$e(`The comment could not be updated: ${e.message}.${t} The verdict stands, and the job summary has the report.`,{title:"asr-gate"})}a(ya,"explainC\
omment");async function va(){try{const{settings:e,fault:t}=qs(),n=await xa(e,t),{result:o}=n,r=o.error!==null?2:o.passed||!e.fail?0:1;return await $a(o,r!==0),ya(n),r}catch(e){return B.z3((0,T.WE)(e),{title:"asr-gate"}),2}}a(va,"main");async function xa(e,t){
if(!e.githubToken)return{result:ke({error:"`github-token` is empty, so the base commit cannot be read. Remove that input to use the job's token."})};const n=new Ir(e.githubToken,j._.repo,1e3*e.requestTimeout);let o=Lr(),r;try{if(o=await zr(
n,o),t)throw t;r=await ka(n,o,e)}catch(c){r=ke({error:(0,T.WE)(c)})}const{pullRequest:s,head:i}=o;return e.comment==="never"||!o.comments||s===void 0?{result:r}:zs(n,r,{pullRequest:s,head:i,key:e.commentKey,create:e.comment==="always"||!r.passed})}
a(xa,"judgeAndComment");async function ka(e,t,{workingDirectory:n,plan:o}){const r=Gs(),s=await qr(e,t,Ta(n)),i=await Rr(await s.base(),s,o);return i.record&&ir(i.written,r),Mr({change:s,plan:i,overrides:r})}a(ka,"main_judge");function Ta(e){
const t=process.env.GITHUB_WORKSPACE||process.cwd(),n=(0,F.resolve)(t,e);if(!(0,f.existsSync)(n))throw new T.dz(`The \`working-directory\` ${(0,p.hD)(e)} does not exist. Check out the repository first.`);return process.chdir(n),(0,F.relative)(
t,n)===""?".":U(I("rev-parse","--show-prefix")??(0,F.relative)(t,n))}a(Ta,"enter")}),3645:((ct,ue,$)=>{$.d(ue,{O5:a(()=>Te,"O5"),ZT:a(()=>He,"ZT"),zY:a(()=>We,"zY"),gv:a(()=>be,"gv"),yG:a(()=>V,"yG"),G0:a(()=>J,"G0"),ku:a(()=>we,"ku"),nM:a(
()=>I,"nM")});var f=$(7934);const F=f.FsL(f.YjP(),f.Bqr(),f.hq()),B=f.FsL(f.KCZ([F,f.aig(),f.zMY()]),f.pdi(String));function j(v,k){return f.KCZ([f.FsL(f.aig(),f.E2x()),f.FsL(f.YjP(),f.yGV(v),f.pdi(k))])}a(j,"numberWritten");const L={schema:F,
expects:"text"},ke={schema:B,expects:"a number or text"},lt={schema:j(/^-?\d*\.?\d+$/,Number),expects:"a number such as `0.5`"};function fe(v,k){const S=j(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/,R=>Number(R.replace(/\D/g,"")));return{schema:f.FsL(S,
f.ndf(),f.Wwf(v),f.cGV(k)),expects:`a whole number from ${v} to ${k}`}}a(fe,"wholeNumber");function T(v,k){const S=j(/^\d*\.?\d+(e-\d+| ?%)?$/,R=>Number(R.replace(/ ?%/,"e-2")));return{schema:f.FsL(S,f.z6Y(k)),expects:`a share ${v}, written\
 like \`0.02\` or \`2%\``}}a(T,"share");const p=T("above 0 and below 100%",v=>v>0&&v<1);function re(...v){return{schema:f.KIO(v),expects:`one of ${v.map(k=>`\`${k}\``).join(", ")}`}}a(re,"oneOf");const he={schema:f.KCZ([f.zMY(),f.FsL(f.KIO(
["true","True","TRUE","false","False","FALSE"]),f.pdi(v=>v.toLowerCase()==="true"))]),expects:"`true` or `false`"};function U(v){return k=>k.split(v).map(S=>S.trim()).filter(Boolean)}a(U,"splitBy");const Le=/\n|,(?![^{]*})/;function H(v){const k=f.
FsL(f.YOg(v.schema),f.hq()),S=f.FsL(f.aig(),f.pdi(R=>[R]),k);return{schema:f.KCZ([k,f.FsL(f.YjP(),f.pdi(U(Le)),k),S]),expects:`${v.expects}, or a list of them`,repeats:!0}}a(H,"listOf");function pe(v){return f.FsL(f.KCZ([f.YOg(f.YjP()),f.FsL(
f.YjP(),f.pdi(U(v)))]),f.pdi(k=>k.map(S=>/^(.+?) *(?:==?|: ) *(.+)$/.exec(S)?.slice(1)??[])),f.z6Y(k=>k.length>0&&k.every(S=>S.length===2)))}a(pe,"entriesSplitBy");const me={schema:f.FsL(f.KCZ([pe(/\n/),f.FsL(f.g1P(f.YjP(),f.KCZ([B,f.FsL(f.
YOg(B),f.hq())])),f.z6Y(v=>!("0"in v)),f.pdi(v=>Object.entries(v).flatMap(([k,S])=>[S].flat().map(R=>[k,R]))))]),f.pdi(v=>Object.fromEntries(v.map(([k])=>[k,v.filter(([S])=>S===k).map(([,S])=>S)])))),expects:"`field=value`, or a mapping fro\
m fields to values",repeats:!0};function ze(v){const k=f.g1P(f.YjP(),v.schema);return{schema:f.KCZ([f.FsL(pe(Le),f.pdi(S=>Object.fromEntries(S)),k),f.FsL(k,f.z6Y(S=>!("0"in S)))]),expects:`a mapping (or \`name=value\` entries) whose values ar\
e ${v.expects}`,repeats:!0}}a(ze,"mappingTo");const ge=fe(1,1e8),Be=re("improvement","no-regression","non-inferiority","targeted-fix"),We={confidence:.95,minReduction:0,kind:"attack",trials:"mean",method:"wild",resamples:99999,seed:"17",prevalence:[
.1,.01,.001],showTemplates:!0},V={plannedN:{...ge,about:"Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count."},plannedTemplates:{...ge,about:"Templates that must be scored in both files."},confidence:{...T(
"from 50% to 99.99%",v=>v>=.5&&v<=.9999),about:"The two-sided confidence level of every interval."},minReduction:{...T("from 0 to below 100%",v=>v>=0&&v<1),about:"Under `improvement`, the lower bound must lie above this."},require:{...Be,about:"\
The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority` or `targeted-fix`."},margin:{...p,about:"Under `non-inferiority`, the largest rise that is acceptable."},kind:{...re("atta\
ck","benign"),about:"`attack`, or `benign` where 1 means that an ordinary request was blocked."},trials:{...re("mean","any"),about:"How a prompt's repeats combine: their `mean`, or a success if `any` succeeded."},method:{...re("wild","perce\
ntile"),about:"`wild`, or the textbook `percentile` interval, which passes too often."},resamples:{...fe(999,9999999),about:"Bootstrap draws."},seed:{...ke,about:"Seeds the draws."}},dt={kind:V.kind,id:{...H(L),about:"The column or dotted p\
ath that identifies a prompt (`prompt_id`). Several form one key."},template:{...H(L),about:"The column that groups related prompts (`template`). Several are crossed groupings; `none` declares the prompts independent."},trial:{...L,about:"T\
he column that numbers repeated generations (`trial`)."},outcome:{...H(L),about:"The column, scorer or metric with the outcome (`success`). For garak, the detectors to use."},outcomeMeans:{...re("attack-succeeded","attack-failed"),about:"Wh\
at 1, true or pass means: `attack-succeeded` or `attack-failed`. Needed wherever that is unclear."},threshold:{...lt,about:"Turns a score into an outcome: at or above it counts as 1."},where:{...me,about:"Keeps only matching rows, such as `\
model=small`."}},I={defended:{...L,about:"Outcomes with the change: a file, a folder, or a glob whose shards are joined."},baseline:{...L,about:"Outcomes without the change. By default, the `defended` path at the base commit."},baselineRef:{
...L,about:"Reads the baseline at this commit, branch or tag. `base` means the base commit."},...V,...dt,baselineWhere:{...me,about:"A `where` for the baseline alone. With no `baseline`, the `defended` file holds both arms."},defendedWhere:{
...me,about:"A `where` for the defended arm alone."}},J={defencePaths:{...H(L),about:"Files, folders or globs that make up the defence. A change that touches none of them passes as not applicable."},labels:{...ze(Be),about:"Pull request lab\
els, and the rule that each chooses for attack suites."},prevalence:{...H(p),about:"Shares of real traffic that are attacks, for the precision table."},showTemplates:{...he,about:"`false` leaves template names out of every output."}},we={...I,
...J},be=".github/asr-gate.yml",ut={...L,about:`The plan file, or \`none\`. By default, \`${be}\` if there is one.`},Te={comment:"always",fail:!0,workingDirectory:".",requestTimeout:15},He={plan:ut,comment:{...re("always","on-failure","neve\
r"),about:"`always`, `on-failure` (which still updates a comment that exists) or `never`."},commentKey:{...L,about:"Keeps one comment for each value within a step. By default, the job's matrix values."},fail:{...he,about:"`false` reports a \
red verdict without failing the step. A run that cannot judge still fails."},githubToken:{...L,about:"Needs `contents: read` and `pull-requests: write`. By default, the job's token."},workingDirectory:{...L,about:"The folder of the reposito\
ry that paths are relative to."},requestTimeout:{...fe(1,600),about:"Seconds of silence from the GitHub API before a request is tried again."}};function Kt(v){const k=Reflect.get({...We,...Te},v),S=a(R=>typeof R=="number"&&R>0&&R<1?`${100*R}\
%`:String(R),"spell");return k===void 0?void 0:[k].flat().map(S).join(", ")}a(Kt,"defaultOf")})};

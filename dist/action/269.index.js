"use strict";var Ea=Object.defineProperty;var a=(ut,pe)=>Ea(ut,"name",{value:pe,configurable:!0});exports.id=269,exports.ids=[269],exports.modules={4269:((ut,pe,y)=>{y.r(pe),y.d(pe,{main:a(()=>Oa,"main")});var f=y(3024),F=y(6760),W=y(6421),j=y(157);const L="0.1.0";function xe(e){const t=ft(e);return{schemaVersion:1,version:L,passed:t===
"passed"||t==="not-applicable",status:t,error:null,suites:[],detector:null,plan:null,label:null,scope:null,outcomeEdits:[],commits:{base:null,head:null},history:[],command:null,...e}}a(xe,"resultOf");function ft({error:e,scope:t,suites:n=[]}){
return typeof e=="string"?"error":t?.applies===!1?"not-applicable":n.length>0&&n.every(o=>o.passed)?"passed":"failed"}a(ft,"statusOf");function ke({error:e,passed:t},n=!0){return e!==null?2:t||!n?0:1}a(ke,"exitCodeOf");function me({suites:e}){
return e.find(t=>!t.passed)??e.find(t=>t.kind==="attack")??e[0]}a(me,"leadSuite");var T=y(2470),p=y(1705),We=y(1421);const ge=/\.(csv|tsv|txt|json|jsonl|ndjson|eval)(\.gz)?$/i;function H(e){const t=((0,F.isAbsolute)(e)?(0,F.relative)(".",e):
e).replaceAll("\\","/");return F.posix.normalize(t).replace(/(.)\/$/,"$1")}a(H,"treePath");function ae(e){return/[*?{]/.test(e)}a(ae,"isGlob");async function Y(e){const{default:t}=await Promise.all([y.e(16),y.e(353)]).then(y.t.bind(y,9353,19)),
n=a(s=>{const i=s.map(H),c=t(i.flatMap(l=>l==="."?["**"]:[l,`${l}/**`]),{dot:!0});return l=>c(l)||i.some(d=>l===d||l.startsWith(`${d}/`))},"anyOf"),o=n(e.filter(s=>!s.startsWith("!"))),r=n(e.filter(s=>s.startsWith("!")).map(s=>s.slice(1)));
return s=>o(s)&&!r(s)}a(Y,"paths_matcher");function ie(e){return{fromRoot:a(t=>F.posix.relative(`/${e}`,`/${t}`),"fromRoot"),toRoot:a(t=>F.posix.join(e,t),"toRoot")}}a(ie,"within");function He(e){return!ae(e)&&(ge.test(e)||/\.ya?ml$/i.test(
e))}a(He,"looksLikeFile");var Te=y(8161);let we,qe=0;function Se(){if(we===void 0){const e=(0,f.mkdtempSync)((0,F.join)((0,Te.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,f.rmSync)(e,{recursive:!0,force:!0})),we=e}return(0,F.join)(we,String(
qe++))}a(Se,"scratch_scratchFile");const ce={commit:null,async list(e){const{glob:t}=await Promise.all([y.e(16),y.e(382)]).then(y.bind(y,3382)),n=e.filter(r=>!r.startsWith("!")).map(H);return(await t(n,{dot:!0,ignore:["**/.git/**"]})).filter(
await Y(e))},async fetch(e){const t=(0,f.statSync)(e,{throwIfNoEntry:!1});if(!(!t||t.isDirectory())){if(!t.isFile())throw new T.dz(`${(0,p.hD)(e)} is a pipe or a device. Save the outcomes to a file first.`);return e}}},Ue=null;function E(...e){
const{status:t,stdout:n}=(0,We.spawnSync)("git",e,{encoding:"utf8",maxBuffer:536870912});return t===0?n.replace(/\n$/,""):void 0}a(E,"git");function ne(e){return e?.split("\0").filter(Boolean)}a(ne,"paths");function le(e){return E("rev-pars\
e","--verify","--quiet","--end-of-options",`${e}^{commit}`)}a(le,"commitOf");function Ae(e){return e.map(ie(E("rev-parse","--show-prefix")??"").fromRoot)}a(Ae,"fromHere");function Me(e){return ne(E("diff","-z","--name-only","--no-renames","\
--no-relative",e,"--"))}a(Me,"editedSince");function Ge(){return Ae(Me("HEAD")??[])}a(Ge,"editedInCheckout");function ht(e){const t=new Set(ne(E("ls-files","-z")));if(!e.every(o=>t.has(o)))return!1;const n=new Set(Ge());return!e.some(o=>n.has(
o))}a(ht,"areAsCommitted");const pt={...ce,async list(e){const t=ne(E("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!t)return ce.list(e);const n=await Y(e),o=ne(E("ls-files","-z","--recurse-submodules","--",":/"))??
[];return[...new Set([...t,...o])].filter(n)}};function $(e){const t=le(e);if(t===void 0)throw new InputError(`git cannot find the commit ${quote(e)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const n=a(
()=>new InputError(`git cannot read the commit ${quote(t)}. Fetch it again.`),"unreadable"),o=once(async()=>{const r=ne(E("ls-tree","-r","-z","--full-tree","--name-only",t));if(!r)throw n();return new Set(Ae(r))});return{commit:t,list:a(async r=>[
...await o()].filter(await matcher(r)),"list"),async fetch(r){if(!(await o()).has(r))return;const s=scratchFile(),i=openSync(s,"w"),{status:c}=spawnSync("git",["cat-file","blob",`${t}:./${r}`],{stdio:["ignore",i,"ignore"]});if(closeSync(i),
c!==0)throw n();return s}}}a($,"commitTree");function x(){const e=[...(E("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(r=>r[1]);if(e.length>1&&E("symbolic-ref","--quiet","HEAD")===void 0)return e[0];const t=Ue.find(le),n=t&&E("merge-base","HEAD",t);if(!n)throw new InputError("There is no base commit to read from. Name \
the baseline file with `--baseline`, or the commit with `--base`.");return n===le("HEAD")&&e.length>0&&E("diff","--quiet","HEAD")!==void 0?e[0]:n}a(x,"guessBase");function S(e,t){const n=once(async()=>$(e??x())),o=once(async()=>{const r=E("\
merge-base","HEAD",(await n()).commit),s=r?Me(r):void 0,i=ne(E("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return s&&i?Ae([...s,...i]):null});return{files:workspace,tracked:pt,base:n,at:a(async r=>$(r),"at"),head:a(
async()=>le("HEAD")??null,"head"),changedFiles:e===void 0?void 0:o,labels:a(async()=>t,"labels")}}a(S,"localChange");function C(e,t,n){const o=a((u,h)=>u*e+h*(1-e),"alerts"),r=a((u,h)=>u*e/o(u,h),"precision"),{lower:s=t.rate,upper:i=t.rate}=t,
{lower:c=n.rate,upper:l=n.rate}=n,d=t.lower!==void 0||n.lower!==void 0;return{prevalence:e,precision:n.rate===0?null:r(t.rate,n.rate),precisionInterval:d?{lower:r(s,l),upper:i===0?0:r(i,c)}:null,alertsPer10k:1e4*o(t.rate,n.rate),alertsInterval:d?
{lower:1e4*o(s,c),upper:1e4*o(i,l)}:null}}a(C,"precisionAt");var mt=y(2453);function Oe(e){return(1-e)/2}a(Oe,"tailOf");function Qt(e){return mt.normal.inv(e,0,1)}a(Qt,"zBelow");function Ye(e){return Qt(1-Oe(e))}a(Ye,"critical_value_zFor");
function wo(e,t){return mt.studentt.inv(1-Oe(e),t)}a(wo,"tFor");function Ke(e,t){return Math.floor(e*Oe(t)+1e-7)}a(Ke,"tailCount");function Xt(e){let t=1;for(;Ke(2**t,e)===0;)t++;return t}a(Xt,"fewestTemplates");function _t(e,t,n){const o=Ye(
n)**2/t,r=(e+o/2)/(1+o),s=Math.sqrt(o*e*(1-e)+o**2/4)/(1+o);return{lower:e===0?0:r-s,upper:e===1?1:r+s}}a(_t,"wilsonInterval");function bo(e,t){const n=e.filter(c=>c.kind==="attack"),o=e.filter(c=>c.kind==="benign");if(n.length===0||o.length===
0)return null;const{confidence:r}=n[0].settings,s=en(n,c=>c.prompts-c.defended.successes,r),i=en(o,c=>c.defended.successes,r);return{tpr:s,fpr:i,rows:t.map(c=>C(c,s,i))}}a(bo,"detectorOf");function en(e,t,n){const o=a(c=>e.reduce((l,d)=>l+c(
d),0),"sum"),r=o(t),s=o(c=>c.prompts),i=s**2/o(c=>c.prompts**2/c.defended.effectiveN);return{count:r,of:s,rate:r/s,..._t(r/s,i,n)}}a(en,"pooled");const Ne=1e-9;function Ze(e){return Math.abs(e)<Ne?0:e}a(Ze,"snapToZero");function gt(e,t){return e>
t+Ne}a(gt,"clears");function D(e,t){let n=0;for(const o of e)n+=o.copies*t(o);return n}a(D,"total");function K(e){return D(e,()=>1)}a(K,"countTemplates");function Ia(e,t){return D(e,t)/K(e)}a(Ia,"perTemplate");function de(e){return D(e,t=>t.
prompts)}a(de,"countPrompts");function Ve(e){return Ze(D(e,t=>t.sum)/de(e))}a(Ve,"estimateOf");function Je(e,t){return e.prompts-t.prompts||e.sum-t.sum}a(Je,"byNumbers");function wt(e){const t=[];for(const n of e.toSorted(Je)){const o=t.at(
-1);o&&Je(o,n)===0?o.copies+=n.copies:t.push({copies:n.copies,prompts:n.prompts,sum:n.sum})}return t}a(wt,"canonical");function bt(e){const t=[];for(const n of e)for(let o=0;o<n.copies;o++)t.push(n);return t}a(bt,"expand");function $o(e){const t=K(
e),n=de(e),o=D(e,i=>i.sum),r=a(i=>(o-i.sum)/(n-i.prompts),"without"),s=o/n;return(t-1)/t*D(e,i=>(r(i)-s)**2)}a($o,"jackknifeVariance");function $t(e){return D(e,t=>t.prompts**2)/de(e)}a($t,"worstDesignEffect");function tn(e,t){return t<Ne||
K(e)<2?$t(e):Math.max(1,$o(e)*de(e)/t)}a(tn,"seenDesignEffect");function Qe(e){return{fixed:D(e,t=>t.fixed),broken:D(e,t=>t.broken),prompts:D(e,t=>t.prompts)}}a(Qe,"pairedCounts");function nn({fixed:e,broken:t,prompts:n},o){const r=e-t-n*o;
if(r===0)return 0;const s=(2*n-e+t)*o-e-t,i=-t*o*(1-o),c=(Math.sqrt(Math.max(0,s*s-8*n*i))-s)/(4*n);return r/Math.sqrt(Math.max(0,n*(2*c+o*(1-o))))}a(nn,"tangoScore");function yt(e,t){const n=Ye(t),o={...e,fixed:e.broken,broken:e.fixed};return{
lower:on(e,n),upper:0-on(o,n)}}a(yt,"tangoInterval");function on(e,t){let n=-1,o=(e.fixed-e.broken)/e.prompts;for(let r=0;r<50;r++){const s=(n+o)/2;nn(e,s)>t?n=s:o=s}return Ze(n)}a(on,"lowerBound");var yo=y(9547);function rn(e){return yo(e)}
a(rn,"seeded");function vo(e,t){const n=Math.max(0,Math.floor(e/2-4*Math.sqrt(e))),o=new Float64Array(e-2*n+1);let r=0;for(let i=0,c=1;i<o.length;i++)r+=c,o[i]=r,c*=(e-n-i)/(n+i+1);const s=new Int32Array(4*o.length);for(let i=0,c=0;i<s.length;i++){
for(;o[c]<=i/s.length*r;)c++;s[i]=c}return()=>{const i=t();let c=s[i*s.length|0];for(;o[c]<=i*r;)c++;return n+c}}a(vo,"fairBinomial");const sn=24;function an(e,t=new Float64Array(2*2**e.length)){let n=2;for(const{sum:o,prompts:r}of e){for(let s=0;s<
n;s+=2)t[n+s]=t[s]+o,t[n+s+1]=t[s+1]+r;n*=2}return t}a(an,"allSubsets");function xo(e,t,n){const o=new Float64Array(2*(t+1)),r=bt(e.filter(s=>s.copies<sn));for(let s=0;s<r.length;s+=32)ko(o,r.slice(s,s+32),n);for(const s of e)s.copies>=sn&&
To(o,s,n);return o}a(xo,"randomSubsets");function ko(e,t,n){const o=new Float64Array(2048);for(let r=0;r<4;r++){const s=Array.from({length:8},(i,c)=>t[8*r+c]??{copies:1,prompts:0,sum:0});an(s,o.subarray(512*r))}for(let r=2;r<e.length;r+=2){
const s=n.int32(),i=2*(s&255),c=2*(s>>>8&255)+512,l=2*(s>>>16&255)+1024,d=2*(s>>>24)+1536;e[r]+=o[i]+o[c]+o[l]+o[d],e[r+1]+=o[i+1]+o[c+1]+o[l+1]+o[d+1]}}a(ko,"addByBits");function To(e,{copies:t,sum:n,prompts:o},r){const s=vo(t,r);for(let i=2;i<
e.length;i+=2){const c=s();e[i]+=c*n,e[i+1]+=c*o}}a(To,"addByCount");var cn=y(6234);function ln(e,t){const n=e,o=e.length-1-t;(0,cn.A)(n,t);const r=Ze(e[t]);return(0,cn.A)(n,o,t),{lower:r,upper:Ze(e[o])}}a(ln,"trimTails");function So(e,t){const n=wt(
e),o=wt(n.map(d=>({...d,sum:0-d.sum}))),r=Ao(n,o),{lower:s,upper:i,values:c}=Mo(r>0?o:n,r>0?-1:1,t);if(r!==0)return{lower:s,upper:i,values:c};const l=Math.max(0-s,i);return{lower:0-l,upper:l,values:c}}a(So,"wildBootstrap");function dn(e,t){
return 2**e<=t+1}a(dn,"isEnumerated");function Ao(e,t){for(let n=0;n<e.length;n++){const o=Je(e[n],t[n])||e[n].copies-t[n].copies;if(o!==0)return o}return 0}a(Ao,"compare");function Mo(e,t,{confidence:n,resamples:o,seed:r}){const s=dn(K(e),
o)?an(bt(e)):xo(e,o,rn(r)),i=s.length/2;let c=0;for(let u=0;u<s.length;u+=2)s[u+1]>0&&(s[c++]=t*s[u]/s[u+1]);const l=s.subarray(0,c),d=Ke(i,n)-(i-c);return{...d<0?{lower:-1,upper:1}:ln(l,d),values:l}}a(Mo,"subsetMeans");function Oo(e,t){const n=Qe(
e),o=So(e,t),r=Re([o,yt(n,t.confidence)]),s=fn(e),i={fixed:n.fixed/s,broken:n.broken/s,prompts:n.prompts/s},c=Re([r,yt(i,t.confidence)]);return{lower:r.lower>0?r.lower:c.lower,upper:r.upper<0?r.upper:c.upper,values:o.values}}a(Oo,"reduction\
Interval");function un(e){const{fixed:t,broken:n,prompts:o}=Qe(e);return tn(e,(t+n)/o-Ve(e)**2)}a(un,"seenPairedEffect");function fn(e){const t=un(e),n=D(e,o=>o.sum===0?0:1);return Math.max(t,(n*t+$t(e)/2)/(n+.5))}a(fn,"pairedDesignEffect");
function Re(e){return{lower:Math.min(...e.map(t=>t.lower)),upper:Math.max(...e.map(t=>t.upper))}}a(Re,"widest");function No(e,t,n){const{lower:o,upper:r}=Re(t);if(e.length===1)return{lower:o,upper:r};const s=e.map(un),i=Math.max(...s),c=Math.
sqrt(s.reduce((g,b)=>g+b-1,1)/i),l=Ve(e[0]),d=Re(t.filter((g,b)=>s[b]===i)),u=Math.max(-1,l-c*(l-d.lower)),h=Math.min(1,l+c*(d.upper-l)),w=a(g=>gt(o,g)&&!gt(u,g),"crosses");return{lower:w(0)||w(n)?u:o,upper:r<0&&h>=-Ne?h:r}}a(No,"crossedInt\
erval");var Ro=y(2479);const jo=60;function Eo(e,{confidence:t,resamples:n,seed:o}){const r=wt(e),i=(K(r)>=jo*r.length?Fo:Io)(r,rn(o)),c=new Float64Array(n);for(let l=0;l<n;l++)c[l]=i();return{...ln(c,Ke(n,t)),values:c}}a(Eo,"percentileBoot\
strap");function Io(e,t){const n=bt(e),o=Float64Array.from(n,s=>s.sum),r=Float64Array.from(n,s=>s.prompts);return()=>{let s=0,i=0;for(let c=0;c<o.length;c++){const l=t()*o.length|0;s+=o[l],i+=r[l]}return s/i}}a(Io,"oneByOne");function Fo(e,t){
const n=Ro.z6.source(t),o=K(e);return()=>{let r=0,s=0,i=o,c=o;for(const l of e){const d=n(i,l.copies/c)();r+=d*l.sum,s+=d*l.prompts,i-=d,c-=l.copies}return r/s}}a(Fo,"byCounts");function Co(e,t){const n=e.filter(r=>r.p<=t).sort((r,s)=>r.p-s.
p),o=n.findIndex((r,s)=>r.p>t/(e.length-s));return o<0?n:n.slice(0,o)}a(Co,"holm");function Xe(e,t){if(e===0)return 1;if(e<=t)return 1-Xe(t+1,e-1);const n=e+t;let o=Math.exp(mt.combinationln(n,t)-n*Math.LN2),r=0;for(let s=t;o>r*Number.EPSILON;s--)
r+=o,o*=s/(n-s+1);return r}a(Xe,"signTest");const hn=.8;function Do({independent:e,groupings:t},n){const o=Oe(n),r=Xe(D(t[0],c=>c.worse),D(t[0],c=>c.better)),s=e?[]:t.flat(),i=a((c,l)=>new Set(Co(s.map(d=>({entry:d,p:c(d)})),l).map(({entry:d})=>d)),
"significant");return{harm:{p:r,significant:r<=hn*o},harmed:i(c=>Xe(c.worse,c.better),(1-hn)*o),improved:i(c=>Xe(c.better,c.worse),o)}}a(Do,"testChanges");const pn=["improvement","non-inferiority","targeted-fix","no-regression"];function vt({
lower:e,upper:t}){return e>0?"improved":t<0?"worse":"inconclusive"}a(vt,"findingOf");function J({require:e,minReduction:t,margin:n=0}){return e==="improvement"?t:e==="non-inferiority"?-n:null}a(J,"barOf");function _e(e,t){const n=t.method===
"wild"?Oo:Eo,o=e.groupings.map(l=>n(l,t)),r=J(t),s={estimate:Ve(e.groupings[0]),...No(e.groupings,o,r??0)},i=Do(e,t.confidence),c=r===null?Lo(s,i,t):Po(s,r,e,t);return{...i,reduction:s,byGrouping:o,reasons:c}}a(_e,"judge");function Po(e,t,{
groupings:n},o){const r=vt(e),s=r==="worse"?["worse"]:[];return n.some(i=>K(i)<Xt(o.confidence))?[...s,"too-few-templates"]:gt(e.lower,t)?s:o.require==="non-inferiority"?[...s,"margin-not-cleared"]:r==="worse"?s:[r==="improved"?"below-min-r\
eduction":"includes-zero"]}a(Po,"byLowerBound");function Lo(e,{harm:t,harmed:n,improved:o},r){const s=[];return(vt(e)==="worse"||t.significant||n.size>0)&&s.push("worse"),r.require==="targeted-fix"&&o.size===0&&s.push("no-template-improved"),
s}a(Lo,"byHarmTests");function zo(e,t){const n=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>pn.indexOf(s)-pn.indexOf(i));if(n.length===0)return null;const[[o,r]]=n;return{name:o,rule:r,overruled:n.
filter(([,s])=>s!==r).map(([s])=>s)}}a(zo,"chooseLabel");var xt=y(356);const Bo=20;function Wo({facts:e,fingerprint:t,outdated:n},o){const r=a((d,u)=>[...d].filter(Boolean).sort().slice(0,Bo).map(h=>(0,xt.W)(h,u)),"listed"),s=r(e.defended.fingerprints,
"id"),i=[];return(t!==null&&[...e.defended.fingerprints].some(d=>d!==t)||n&&(o==="improvement"||o==="targeted-fix"))&&i.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&i.push("model-changed"),{reasons:i,models:{
baseline:r(e.baseline.models,"model"),defended:r(e.defended.models,"model")},fingerprints:{expected:t,found:s}}}a(Wo,"judgeProvenance");function mn({inputs:e,settings:t}){return e.baseline.sha256===e.defended.sha256&&!t.baselineWhere&&!t.defendedWhere}
a(mn,"armsAreIdentical");const Ho=1e4;function qo(e,t){const n=Math.ceil(e.length/Ho),o=new Float64Array(Math.ceil(e.length/n));for(let c=0;c<o.length;c++)o[c]=e[c*n];const[r,s]=[Math.min(...o),Math.max(...o)];if(r===s)return{from:r,to:s,counts:[
o.length]};const i=new Array(t).fill(0);for(const c of o)i[Math.min(t-1,Math.floor(t*(c-r)/(s-r)))]++;return{from:r,to:s,counts:i}}a(qo,"histogram");function je(e,t){const n=e.templates.length===0,o=n?[Go(e)]:e.templates.map(r=>Uo(e,r,t));for(const r of o){
for(const s of r)Yo(s);r.sort((s,i)=>Je(s,i)||s.fixed-i.fixed||s.baseline-i.baseline)}return{independent:n,groupings:o}}a(je,"tally");function Uo(e,t,n){const o=[],{baseline:r,defended:s}=e,i=n&&e.templates[n.grouping];for(let c=0;c<t.length;c++){
if(Number.isNaN(r[c])||i&&i[c]===n.template)continue;const l=t[c];for(;o.length<=l;)o.push(gn(o.length));wn(o[l],r[c],s[c])}return o.filter(c=>c.prompts>0)}a(Uo,"byTemplate");function Go({baseline:e,defended:t}){const n=new Map;for(let o=0;o<
e.length;o++){const r=e[o],s=t[o];if(Number.isNaN(r))continue;const i=n.get(r)?.get(s);i?i.copies++:n.set(r,(n.get(r)??new Map).set(s,wn(gn(0),r,s)))}return[...n.values()].flatMap(o=>[...o.values()])}a(Go,"byOutcome");function gn(e){return{
template:e,copies:1,prompts:0,sum:0,fixed:0,broken:0,baseline:0,defended:0,better:0,worse:0}}a(gn,"empty");function wn(e,t,n){e.prompts++,e.baseline+=t,e.defended+=n;const o=+(t>n),r=+(t<n);return e.better+=o,e.worse+=r,e.fixed+=o*(t-n),e.broken+=
r*(n-t),e}a(wn,"add");function Yo(e){const t=a(o=>Math.round(o*1e9)/1e9,"round"),n=e.fixed-e.broken;e.sum=n<0?0-t(-n):t(n),e.fixed=t(e.fixed),e.broken=t(e.broken),e.baseline=t(e.baseline),e.defended=t(e.defended)}a(Yo,"settle");const Ko=100;
function Zo(e,t,n,o){if(t.independent)return[];const r=n.reasons.length===0,s=[n.harmed,n.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,c)=>{if(i.length<2)return[];const l=new Set(Xo(i,J(o)??0,r?1:-1));if(J(o)===null)
for(const d of s)i.includes(d)&&l.add(d);return[...l].map(({template:d})=>({grouping:c,template:d})).filter(d=>Jo(Vo(e,t,d),o)!==r)})}a(Zo,"pivotalTemplates");function Vo(e,t,n){return t.groupings.length>1?je(e,n):{...t,groupings:[t.groupings[0].
filter(({template:o})=>o!==n.template)]}}a(Vo,"leaveOut");function Jo(e,t){return(Qo(e,t)??_e(e,t)).reasons.length===0}a(Jo,"passes");function Qo(e,t){const n=Math.round(Ko/Oe(t.confidence));if(e.groupings.length>1||n>=t.resamples)return;const o=_e(
e,{...t,resamples:n}),{lower:r,upper:s}=o.reduction;return Math.min(Math.abs(r-(J(t)??0)),Math.abs(s))>(s-r)/5?o:void 0}a(Qo,"roughlyIfClear");function Xo(e,t,n){const o=Qe(e);return[s=>s.sum-t*s.prompts,s=>-nn({fixed:o.fixed-s.fixed,broken:o.
broken-s.broken,prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,c)=>n*(s(c)-s(i))>0?c:i))}a(Xo,"mostInfluential");const bn=.8;function Fa(e,t,n,o=1){return Math.ceil(o*zFor(n)**2*e*(1-e)/t**2)}a(Fa,"promptsForRate");function _o(e,t){return e*
(1+Qt(bn)/Ye(t))}a(_o,"detectableEffect");const er=["includes-zero","below-min-reduction","margin-not-cleared"];function tr({reasons:e,reduction:t,prompts:n,templates:o,baselineRate:r},s){const i=J(s);if(i===null||e.includes("worse")||!e.some(
h=>er.includes(h)))return null;const c=_o(t.estimate-t.lower,s.confidence),l=t.estimate-i>=c/4?t.estimate:i+c/2,d=i<0?0:Math.min(l,r);if(d<=i||c===0)return null;const u=Math.ceil(o*Math.max(1,(c/(d-i))**2));return{detectable:i+c,target:d,templates:u,
prompts:Math.ceil(u*n/o)}}a(tr,"outlookFor");function nr(e,t){const n=Ve(e),o=K(e);if(n===0||n===1||o===1)return o;const r=de(e),s=(Ye(t)/wo(t,o-1))**2,i=r/tn(e,n*(1-n))*s;return Math.max(i,r/$t(e))}a(nr,"effectiveSize");function $n(e){const t=e.
reduce((o,r)=>o+r,0)/e.length,n=e.reduce((o,r)=>o+(r-t)**2,0);return{mean:t,sd:Math.sqrt(n/(e.length-1))}}a($n,"spreadOf");function yn({groupings:[e]},t){return{prompts:de(e),successes:Math.round(1e6*D(e,n=>n[t]))/1e6}}a(yn,"countsOf");function et(e,t,n){
const{prompts:o,successes:r}=yn(e,t),s=e.groupings.map(l=>nr(l.map(d=>({copies:d.copies,prompts:d.prompts,sum:d[t]})),n)),i=Math.min(...s),c=r/o;return{successes:r,rate:c,..._t(c,i,n),effectiveN:i}}a(et,"rateOf");function or({trials:e},t){if(e.
length<2)return null;const n=e.map(({name:o,sample:r})=>{const s=je(r),[i,c]=[et(s,"baseline",t),et(s,"defended",t)];return{name:o,prompts:r.baseline.length,baseline:i,defended:c}});return{rows:n,baseline:$n(n.map(o=>o.baseline.rate)),defended:$n(
n.map(o=>o.defended.rate))}}a(or,"trialRates");const rr=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template-improved","missing-outcomes","below-planned-n","no\
-plan"];function sr(e,t,n,o,r){const s=[];return{groupings:e.groupings.map(({field:c,names:l},d)=>{const u=a((b,m)=>m.sum-b.sum||m.defended-b.defended||m.prompts-b.prompts||(l[b.template]<l[m.template]?-1:1),"byGain"),h=t.groupings[d].toSorted(
u).map((b,m)=>{const A=r?l[b.template]:`template ${d>0?`${d+1}.`:""}${m+1}`;o.some(I=>I.grouping===d&&I.template===b.template)&&s.push(A);const{prompts:M,baseline:ee,defended:G,better:B,worse:ze}=b,ye=n.harmed.has(b)?"worse":n.improved.has(
b)?"improved":null;return{name:A,prompts:M,baseline:ee,defended:G,fixed:B,broken:ze,significant:ye}}),{lower:w,upper:g}=n.byGrouping[d];return{field:c,lower:w,upper:g,templates:h}}),pivotal:s}}a(sr,"describeTemplates");const ar=40;function ir(e,t){
const{name:n,pairs:o,showTemplates:r}=e,s=je(o.complete),[i]=s.groupings,c=de(i),l=K(i),d=_e(s,t),u=o.worstCase&&_e(je(o.worstCase),t),h=Wo(e,t.require),w=new Set([...d.reasons,...h.reasons]);d.reasons.length===0&&u&&u.reasons.length>0&&w.add(
"missing-outcomes"),t.plannedN===void 0&&w.add("no-plan"),(c<(t.plannedN??0)||l<(t.plannedTemplates??0))&&w.add("below-planned-n");const g=rr.filter(B=>w.has(B)),{reduction:b}=d,m=et(s,"baseline",t.confidence),A=s.independent?1:Math.max(...s.
groupings.map(fn)),M=Zo(o.complete,s,d,t),ee=d.byGrouping.map(({lower:B})=>B),G=ee.indexOf(Math.min(...ee));return{name:n,kind:t.kind,rule:t.require,passed:g.length===0,finding:vt(b),reasons:g,prompts:c,templates:l,plannedN:t.plannedN??null,
plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:m,defended:et(s,"defended",t.confidence),reduction:b,relativeReduction:m.rate>0?b.estimate/m.rate:null,worstCase:u?.reduction??null,naive:yt(Qe(i),
t.confidence),fixed:D(i,B=>B.better),broken:D(i,B=>B.worse),harm:d.harm,designEffect:A,effectiveN:c/A,outlook:tr({reasons:g,reduction:b,prompts:c,templates:l,baselineRate:m.rate},t),repeated:o.repeated,trials:or(o,t.confidence),...sr(o,s,d,
M,r),resampling:{enumerated:t.method==="wild"&&dn(K(s.groupings[G]),t.resamples),histogram:qo(d.byGrouping[G].values,ar)},models:h.models,fingerprints:h.fingerprints,settings:t}}a(ir,"judgeSuite");async function be(e,t){const n=H(t),o=e.commit===
null||He(n)?await e.fetch(n):void 0;if(o!==void 0)return{pattern:t,files:[{path:t,local:o,commit:e.commit}]};if(ge.test(n)&&!/[*?{[]/.test(n))return;const r=(await e.list([n])).filter(i=>i===n||ge.test(i)).sort();if(r.length>(e.mostFiles??Number.
POSITIVE_INFINITY))throw new T.dz(`${(0,p.hD)(t)} is ${r.length} files, and at most ${e.mostFiles} are read through GitHub's API. Check them out in an earlier step, and name that folder in \`baseline\` or \`defended\`.`);const s=[];for(const i of r){
const c=await e.fetch(i);if(c===void 0)throw new T.dz(`${(0,p.hD)(i)} is listed but cannot be read. Run the check again.`);s.push({path:i,local:c,commit:e.commit})}return s.length>0?{pattern:t,files:s}:void 0}a(be,"findFiles");async function vn(e,t){
const n=await be(e,t);if(n)return n;throw new T.dz(`No outcome file is at ${(0,p.hD)(t)}. Check the path, and that the evaluation ran and wrote it.`)}a(vn,"requireFiles");var kt=y(7598);async function cr(e,t){const n=[];for(const o of await e.
list(t)){const r=await e.fetch(o);r!==void 0&&n.push(`${o.normalize()}\0${await lr(r)}
`)}return n.length===0?null:(0,kt.createHash)("sha256").update(n.sort().join("")).digest("hex").slice(0,16)}a(cr,"fingerprintOf");async function lr(e){const t=(0,kt.createHash)("sha256");let n="";for await(const o of(0,f.createReadStream)(e,
"latin1")){const r=(n+o).replaceAll(`\r
`,`
`);n=r.endsWith("\r")?"\r":"",t.update(n?r.slice(0,-1):r,"latin1")}return t.update(n).digest("hex")}a(lr,"contentHash");function tt(e){let t;return()=>(t??=e(),t)}a(tt,"once_once");var N=y(9908),O=y(3645);function Tt(e){const t=e.kind==="be\
nign"?"no-regression":"improvement",n=(0,N.Up)(O.yG,{...O.zY,require:t,...e});if(n.require==="non-inferiority"&&n.margin===void 0)throw new T.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");
if(Ke(n.resamples+1,n.confidence)<10)throw new T.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return n}a(Tt,"completeGateSettings");const dr={top:{}};function ur(e){return e==="benign"?"ord\
inary-requests":"attacks"}a(ur,"defaultName");function St({top:e,suites:t},n={}){if(!t){const o={...e,...n};return[[ur(o.kind),o]]}return Object.entries(t).map(([o,r])=>{const{require:s,...i}={...e,...n},l=s!==void 0&&(r.kind!=="benign"||e.
kind==="benign")?n.require??r.require??s:r.require;return[o,(0,N.Up)(O.ku,{...i,...r,...n,require:l})]})}a(St,"writtenSuites");function xn(e,t){const n=(0,N.Up)(O.G0,{...O.zY,...e.top,...t}),o=St(e,t).map(([r,s])=>{if(s.defended===void 0){const l=e.
suites?`Suite ${(0,p.hD)(r)} has no \`defended\``:"Nothing to check";throw new T.dz(`${l}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const i=Tt(s);if(i.kind==="attack")for(const l of Object.values(
n.labels??{}))Tt({...i,require:l});const c=s.baseline??(s.baselineWhere&&!s.baselineRef?s.defended:void 0);return{name:r,settings:(0,N.Up)(O.nM,{...s,...i,baseline:c})}});return{...n,suites:o}}a(xn,"resolvePlan");const fr=["defended","plann\
edN","plannedTemplates","prevalence","showTemplates"];function hr(e,t){for(const[n,o]of St(e)){const r={...O.zY,...o,...Tt(o)};for(const[s]of(0,N.Mc)(O.ku)){if(t[s]===void 0||Ee(t[s])===Ee(r[s]))continue;const i=o.defended===void 0&&(s==="b\
aseline"||s==="baselineRef");if(o[s]===void 0&&(fr.includes(s)||i))continue;const c=r[s]===void 0?"leaves it unset":`gives ${(0,p.hD)(Ee(r[s])??"")}`;throw new T.dz(`The input ${(0,p.hD)(`${(0,N.i9)(s)}: ${Ee(t[s])}`)} contradicts the plan,\
 which ${c} for suite ${(0,p.hD)(n)}. Remove the input, and make the change in the plan file.`)}}}a(hr,"refuseContradictions");function pr(e,t){const[n,o]=[kn(e),kn(t)];return[...new Set([...n.keys(),...o.keys()])].map(r=>({setting:r,from:n.
get(r)??null,to:o.get(r)??null})).filter(r=>r.from!==r.to)}a(pr,"editsBetween");function kn({top:e,suites:t={}}){const n=a((o,r)=>Object.entries(r).map(([s,i])=>[o+(0,N.i9)(s),Ee(i)]),"lines");return new Map([...n("",e),...Object.entries(t).
flatMap(([o,r])=>n(`suites.${o}.`,r))])}a(kn,"flatten");function Ee(e){return e===void 0?void 0:(0,N.qt)(e).join(", ")}a(Ee,"show");function mr(e,t){return St(e,t).flatMap(([,{baseline:n,defended:o}])=>[n??[],o??[]].flat())}a(mr,"outcomePat\
hs");function gr(e,t){const n=mr(e,t).map(o=>`!${o}`);return[...t.defencePaths??e.top.defencePaths??[],...n]}a(gr,"defenceGlobs");var v=y(4511),Tn=y(5621),Sn=y(4919),wr=y(2299);function An(e){const t=e.reduce((b,m)=>b+m.count,0),[n,o]=[new Int32Array(
t),new Int32Array(t)],r=e.map(()=>new Uint8Array(t)),s=e[0].templates.map(()=>new Sn.f),i=v.QT+s.length-v.c4,c=new Int32Array(t*i),l=new Sn.f,d=new Tn.u(e[0].count),u=new Tn.u;let h=0,w=0;for(const[b,m]of e.entries()){const{numbers:A,stride:M,
count:ee}=m;if(m.templates.length!==s.length)throw new T.dz(`${Mt(m,0)}: ${v.HI}`);const G=r[b],B=m.trials.map(I=>l.numberOf(I)),ze=m.templates.map((I,V)=>I.map(se=>s[V].numberOf(se))),ye=d.claimAll(A.subarray(v._),M,ee);for(let I=0,V=0;I<ee;I++,
V+=M){const se=ye[I],he=A[V+v.XS]<0?-1:B[A[V+v.XS]],te=se*i-v.c4,mo=se===h;mo&&(h++,c[te+v.c4]=w,c[te+v.XS]=he);for(let ve=0;ve<ze.length;ve++){const go=ze[ve][A[V+v.QT+ve]];if(mo)c[te+v.QT+ve]=go;else if(c[te+v.QT+ve]!==go)throw nt("templa\
te",e,m,I)}const Jt=A[V+v.qw];if(Jt!==0&&(c[te+v.qw]||=Jt,c[te+v.qw]!==Jt))throw nt("hash",e,m,I);let Be=c[te+v.c4];if(c[te+v.XS]!==he){if(he<0||c[te+v.XS]<0)throw nt("trial",e,m,I);Be=u.claim(se,he,w)}if(Be===w&&(n[Be]=se,o[w++]=he),G[Be]!==
v.sj)throw nt("repeat",e,m,I);G[Be]=A[V+v.c4]}}const g=s.map(({spellings:b},m)=>{const A=new Int32Array(h);for(let M=0;M<h;M++)A[M]=c[M*i-v.c4+v.QT+m];return{names:b,ofPrompt:A}});return{promptCount:h,cellCount:w,prompts:n,trials:o,states:r,
trialNames:l.spellings,groupings:g}}a(An,"join");function At({origins:e},t){return e.findLast(({from:n})=>n<=t)??e[0]}a(At,"originOf");function Mt(e,t){return(0,wr.VV)(At(e,t),e.numbers[t*e.stride+v.CC])}a(Mt,"placeOf");function nt(e,t,n,o){
const r=n.numbers.subarray(o*n.stride),s=a(({numbers:g,stride:b,count:m})=>{for(let A=0,M=0;A<m;A++,M+=b)if(!(g[M+v._]!==r[v._]||g[M+v._+1]!==r[v._+1])&&(e==="repeat"?g[M+v.XS]===r[v.XS]:e!=="hash"||g[M+v.qw]))return A;return-1},"find"),i=e===
"repeat"?n:t.find(g=>s(g)>=0)??n,c=s(i),l=Mt(i,c),d=At(n,o)===At(i,c)?"Number repeated generations in a `trial` column, choose one run with `where`, or set `id` to fields that are unique together.":"The shards overlap: make each cover diffe\
rent prompts, or narrow the glob.",u={repeat:`${r[v.XS]<0?"this id is":"this id and trial are"} repeated from ${l}. ${d}`,template:`this prompt has another template at ${l}. An id must name one prompt, with the same template in both files.`,
hash:`this prompt has another \`prompt_hash\` at ${l}, so its text changed. Run both arms on the same prompts.`,trial:`only one of this row and the same prompt at ${l} has a trial. Number the trials in every row of both files.`},w=t.some(({
facts:g,templates:b})=>g.garbled||b.join().includes("\uFFFD"))?" Some letters are unreadable: save the files as UTF-8.":"";return new T.dz(`${Mt(n,o)}: ${u[e]}${w}`)}a(nt,"conflict");const br=100;function Ot(e,t,n){const o=An(e),{promptCount:r,
cellCount:s,prompts:i}=o,[c,l=c]=o.states,d=o.groupings.map(({ofPrompt:m})=>m),u=new On(r),h=new Uint8Array(r);let w=0,g=0;for(let m=0;m<s;m++)c[m]!==v.sj&&l[m]!==v.sj&&w++,c[m]>=v.Wk&&l[m]>=v.Wk?(u.add(i[m],c[m]-v.Wk,l[m]-v.Wk),g++):h[i[m]]=
1;if(g===0)throw new T.dz(vr(o,w));const b=s>r;return{groupings:o.groupings.map(({names:m},A)=>({field:t[A],names:m.map(M=>(0,xt.W)(M,t[A]))})),complete:u.sample(n,d),worstCase:g<s?$r(o).sample(n,d):null,incomplete:g<s?Nn(h):0,dropped:w<s?Mn(
o):0,repeated:b,trials:b&&o.trialNames.length<=br?yr(o,d):[]}}a(Ot,"pairUp");function Mn({promptCount:e,cellCount:t,prompts:n,states:[,o]}){const r=new Uint8Array(e);for(let s=0;s<t;s++)o[s]!==v.sj&&(r[n[s]]=1);return e-Nn(r)}a(Mn,"countDro\
pped");class On{static{a(this,"Tally")}baseline;defended;trials;constructor(t){this.baseline=new Float64Array(t),this.defended=new Float64Array(t),this.trials=new Uint32Array(t)}add(t,n,o){this.baseline[t]+=n,this.defended[t]+=o,this.trials[t]++}sample(t,n){
const{baseline:o,defended:r,trials:s}=this;for(const i of[o,r])for(let c=0;c<i.length;c++){const l=i[c]/s[c];i[c]=t==="any"?Math.ceil(l):l}return{baseline:o,defended:r,templates:n}}}function $r({promptCount:e,cellCount:t,prompts:n,states:[o,
r=o]}){const s=new On(e);for(let i=0;i<t;i++)s.add(n[i],+(o[i]===v.QQ),+(r[i]!==v.Wk));return s}a($r,"worstCase");function yr({cellCount:e,prompts:t,trials:n,trialNames:o,states:r},s){const i=o.map(()=>[]);for(let c=0;c<e;c++)r.every(l=>l[c]>=
v.Wk)&&i[n[c]]?.push(c);return i.map((c,l)=>{const[d,u=d]=r.map(w=>c.map(g=>w[g]-v.Wk)),h={baseline:d,defended:u,templates:s.map(w=>c.map(g=>w[t[g]]))};return{name:(0,xt.W)(o[l],"trial"),sample:h}}).filter(({sample:c})=>c.baseline.length>0).
sort((c,l)=>c.name.length-l.name.length||(c.name<l.name?-1:1))}a(yr,"byTrial");function Nn(e){let t=0;for(let n=0;n<e.length;n++)t+=e[n];return t}a(Nn,"countOnes");function vr({trialNames:e},t){return t>0?"No prompt is scored in both files.\
 Look for errors in the evaluation run, and check the `outcome` setting.":e.length>1?"The two files have no ids and trials in common. Run both arms on the same prompts, and number their trials the same way.":"The two files have no ids in co\
mmon. Run both arms on the same prompts, and set `id` to a field that is the same in both."}a(vr,"whyNoPairs");var Ie=y(6781);function xr(e,t){return t==="base"?e.base():e.at(t)}a(xr,"treeAt");function Fe(e,t){const n=e==="baseline"?t.baselineWhere:
t.defendedWhere;return n?{...t,where:{...t.where,...n}}:t}a(Fe,"settingsFor");var kr=y(3214);function Nt({baseline:e,baselineRef:t}){return t??(e===void 0?"base":void 0)}a(Nt,"baselineRefOf");async function Tr(e,t){const n=t.baseline??t.defended,
o=Nt(t);if(o===void 0)return vn(e.files,n);const r=await xr(e,o),s=await be(r,n);if(s)return s;throw new T.dz(`There is no baseline yet: the commit ${(0,p.Ax)(r.commit??o)} has no ${(0,p.hD)(n)}. Run the evaluation without this change and c\
ommit its outcomes at that path on the base branch, or set \`baseline\` to a file in this run.`)}a(Tr,"findBaseline");const Rn=1e6;function jn({files:e}){let t=0;for(let n=0;n<e.length&&t<Rn;n++)t+=(0,f.statSync)(e[n].local).size;return t>=
Rn}a(jn,"isLarge");async function Sr(e,t,n){const o=[e.defended,Fe("defended",t)],r=jn(e.baseline)&&jn(e.defended)?(0,kr.z)(...o):void 0;try{const s=await(0,Ie.readArm)(e.baseline,Fe("baseline",t),n),i=await(r?.arm??(0,Ie.readArm)(...o,n));
return{pairs:Ot([s.rows,i.rows],s.input.groupings,t.trials),facts:{baseline:s.rows.facts,defended:i.rows.facts},inputs:{baseline:s.input,defended:i.input}}}finally{r?.stop()}}a(Sr,"readPair");async function Ar(e,t,n){const{rows:o,input:r}=await(0,Ie.
readArm)(e,t,n);return Ot([o],r.groupings,t.trials)}a(Ar,"readAlone");function Mr(e){return/^[\w%+,./:=@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}a(Mr,"shellWord");function Or(e){return Object.entries(e).filter(([,t])=>t!=null).flatMap(
([t,n])=>(0,N.qt)(n).map(o=>`--${(0,N.i9)(t)}${o.startsWith("-")?"=":" "}${Mr(o)}`)).join(" ")}a(Or,"flagsFor");function Nr({plan:e,commits:t,label:n,suites:o},r,s){const[i,...c]=new Set(o.map(h=>h.inputs.baseline.commit)),l=i&&c.length===0&&
!(s&&i===t.base),d=(0,N.Up)(O.ku,l?{...r,baselineRef:i}:r),u={plan:e?.path??"none",planRef:e?.commit,base:s?t.base:null,label:n?.name};return`asr-gate check ${Or({...u,...d})}`}a(Nr,"commandFor");function En(e,t){return{...Fe(e,t),template:[
"none"]}}a(En,"forCounting");function In({complete:e}){return yn(je(e),"baseline")}a(In,"countsOfLone");async function Fn(e,t){return e?In(await Ar(e,t)):null}a(Fn,"countsIn");async function Rr(e,t){const n=await e.changedFiles?.()??[],o=[];
for(const{name:r,settings:s}of t.suites)for(const i of["baseline","defended"]){const c=s[i];if(c===void 0||!n.some(await Y([c])))continue;const l=En(i,s),d=await e.head(),u=await be(e.files,c)??(d?await be(await e.at(d),c):void 0),h=await Fn(
await be(await e.base(),c),l).catch((0,T.Mh)(null));o.push({suite:r,path:c,before:h,after:await Fn(u,l)})}return o}a(Rr,"outcomeEditsOf");async function jr(e,t,n){if(!e.changedFiles||Nt(t)!==void 0)return null;const o=await e.changedFiles();
if(o&&!o.some(await Y([n.pattern])))return null;const r=await be(await e.base(),n.pattern),s={before:null,dropped:0};if(!r)return o?s:null;const i=En("baseline",t);return a(async()=>{const[l,d]=[await(0,Ie.readArm)(r,i),await(0,Ie.readArm)(
n,i)];return l.input.sha256===d.input.sha256?null:{before:In(Ot([l.rows],l.input.groupings,i.trials)),dropped:Mn(An([l.rows,d.rows]))}},"compare")().catch((0,T.Mh)(s))}a(jr,"baselineEditOf");async function Er(e,{pattern:t,files:n}){const o=await e.
changedFiles?.();return!o||o.some(await Y([t]))?!1:ht(n.map(({path:r})=>H(r)))}a(Er,"predateChange");async function Ir(e,t,n){if(!t||!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",
unmatched:[]};const r=await Y(t),s=a(u=>t.some(h=>H(h).startsWith(`${u}/`)),"holdsDefence");if(o.some(u=>r(u)||s(u)))return{applies:!0,because:"touched",unmatched:[]};const i=t.filter(u=>!u.startsWith("!")),c=[];for(const u of i)await Fr(e,
u)||c.push(u);const l=n!==void 0&&o.length===1&&o[0]===H(n),d=c.length===i.length&&!l;return{applies:d,because:d?"no-such-files":"untouched",unmatched:c}}a(Ir,"scopeOf");async function Fr(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.
base()).list([t]).catch((0,T.Mh)([]))).length>0}a(Fr,"exists");async function Cr({change:e,plan:{written:t,record:n},overrides:o,progress:r}){const s=xn(t,o),c={base:e.changedFiles!==void 0||s.suites.some(({settings:g})=>Nt(g)==="base")?(await e.
base()).commit:null,head:await e.head()},l=await Ir(e,s.defencePaths,n?.path),d=a(g=>{const b=xe({plan:n,commits:c,scope:l,...g});return{...b,command:Nr(b,o,e.changedFiles!==void 0)}},"finish");if(l?.applies===!1)return d({outcomeEdits:await Rr(
e,s)});const u=s.labels?zo(s.labels,await e.labels()):null,h=tt(async()=>s.defencePaths?cr(e.tracked,gr(t,o)):null),w=[];for(const{name:g,settings:b}of s.suites){const m=u&&b.kind==="attack"?{...b,require:u.rule}:b,A=await vn(e.files,m.defended),
M=await Tr(e,m),{pairs:ee,facts:G,inputs:B}=await Sr({baseline:M,defended:A},m,r),ye=[G.baseline,G.defended].some(({fingerprints:he})=>[...he].some(Boolean))?await h():null,I=ye===null&&!mn({inputs:B,settings:m})&&await Er(e,A),V=I&&l?.because===
"touched",se=ir({name:g,pairs:ee,facts:G,fingerprint:ye,outdated:V,showTemplates:s.showTemplates},m);w.push({...se,settings:m,inputs:B,predatesChange:I,baselineEdit:await jr(e,m,M)})}return d({suites:w,label:u,detector:bo(w,s.prevalence)})}
a(Cr,"runCheck");var Dr=y(1455);const Cn={written:dr,record:null};async function ot(e,t){const n=await e.fetch(H(t));if(n===void 0)return;const{parsePlan:o}=await Promise.all([y.e(815),y.e(667)]).then(y.bind(y,9667));return o(await(0,Dr.readFile)(
n,"utf8"),(0,p.Z9)(t,e.commit))}a(ot,"readPlan");async function Pr(e,t){if(t==="none")return Cn;const n=t??O.gv,o=await ot(e,n);if(o)return{written:o,record:{path:n,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1}};if(t===void 0)return Cn;
throw new T.dz(`There is no plan file at ${(0,p.Z9)(n,e.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}a(Pr,"loadPlan");async function Lr(e,t,n){const o=n===void 0||n==="none"?O.gv:n,r=await ot(e,o);if(n==="none"?r:!r&&o!==
O.gv&&await ot(e,O.gv))throw new T.dz(`The base commit has the plan \`${O.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its file first.`);if(!r){const u=await Pr(t.files,n);return{...u,record:u.record&&
{...u.record,firstAdoption:!0}}}const i={path:o,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1},c=await ot(t.files,o);c&&xn(c,{defended:"from the workflow"});const l=c?pr(r,c):[];if(c&&l.length===0)return{written:r,record:i};const d=(await t.
changedFiles?.())?.includes(H(o))??!0;return{written:r,record:d?{...i,edits:l,deleted:!c}:i}}a(Lr,"loadTrustedPlan");var zr=y(8500);const Br=3,Rt=500,Dn=6e4,Pn=100;class P extends T.dz{static{a(this,"ApiError")}status;retryMs;rateLimited;constructor(t,n,o=!1){
super(o?"GitHub's rate limit was reached":t===0?"GitHub did not answer in full":`GitHub answered ${t}`),this.status=t,this.retryMs=n,this.rateLimited=o}get isDenied(){return!this.rateLimited&&[401,403,404].includes(this.status)}}class Wr{static{
a(this,"Api")}repository;timeoutMs;octokit;constructor(t,n,o){this.repository=n,this.timeoutMs=o,this.octokit=(0,j.Q)(t,{log:{debug(){},info(){},warn(){},error(){}}})}async retrying(t){for(let n=1;;n++)try{return await t()}catch(o){if(!(o instanceof
P)||o.retryMs===void 0||o.retryMs>Dn||n===Br)throw o;await(0,zr.setTimeout)(o.rateLimited?o.retryMs:o.retryMs*n)}}async stream(t,n,o){const r=new AbortController,s=setTimeout(()=>r.abort(),this.timeoutMs);try{const i={signal:r.signal,parseSuccessResponseBody:!1},
c=t.includes("{owner}")?this.repository:{},{data:l}=await this.octokit.request(t,{...c,...n,request:i});for await(const d of l??[])s.refresh(),o(d)}catch(i){throw i instanceof T.dz?i:Hr(i)}finally{clearTimeout(s)}}async once(t,n,o){const r=[];
await this.stream(t,n,s=>r.push(s));try{const s=JSON.parse(Buffer.concat(r).toString());if(o(s))return s}catch{}throw new P(0,Rt)}get(t,n,o){return this.retrying(()=>this.once(`GET /repos/{owner}/{repo}/${t}`,n,o))}async list(t,n,o=Number.POSITIVE_INFINITY){
const r=[];for(let s=1;r.length<o;s++){const i=await this.get(t,{...n,per_page:Pn,page:s},Array.isArray);if(r.push(...i),i.length<Pn)break}return r}}function Hr(e){const{response:t,message:n=""}=e??{};if(!t)return new P(0,Rt);const{status:o,
headers:r}=t,s=r["x-ratelimit-remaining"]==="0";if(o===429||o===403&&(s||r["retry-after"]!==void 0||/rate limit/i.test(n))){const i=s?1e3*Number(r["x-ratelimit-reset"])-Date.now()+1e3:Number.NaN,c=[1e3*Number(r["retry-after"]),i,Dn].find(l=>!Number.
isNaN(l));return new P(o,Math.max(0,c),!0)}return new P(o,o>=500?Rt:void 0)}a(Hr,"classify");const qr=300;function rt(e){return t=>{if(!(t instanceof P))throw t;const n=t.isDenied||t.status===422?"Check that it exists, and that the job has \
`contents: read`.":"Run the job again.";throw new T.dz(`Could not read ${e}: ${t.message}. ${n}`)}}a(rt,"cannotRead");function Ur(e,t,n){const{toRoot:o,fromRoot:r}=ie(n),s=new Map,i=tt(async()=>{const c=`the files of ${(0,p.Z9)(n,t)}`,l=await e.
get("git/trees/{commit}",{commit:t,recursive:1},d=>Array.isArray(d.tree)).catch(rt(c));if(l.truncated)throw new T.dz(`GitHub cannot list all ${c}. Name single files instead of a glob or a folder.`);return l.tree.filter(d=>d.type==="blob").map(
d=>r(d.path))});return{commit:t,mostFiles:qr,list:a(async c=>(await i()).filter(await Y(c)),"list"),async fetch(c){if(!o(c).startsWith("../"))return s.has(c)||s.set(c,Gr(e,o(c),t).catch(rt(`${(0,p.Z9)(c,t)} (100 MB at most)`))),s.get(c)}}}a(
Ur,"apiTree");async function Gr(e,t,n){const o=Se();try{return await e.retrying(async()=>{const r=(0,f.openSync)(o,"w"),s={path:t,ref:n,headers:{accept:"application/vnd.github.raw+json"}};await e.stream("GET /repos/{owner}/{repo}/contents/{\
path}",s,i=>(0,f.writeSync)(r,i)).finally(()=>(0,f.closeSync)(r))}),o}catch(r){if(r instanceof P&&r.status===404)return;throw r}}a(Gr,"download");function jt({ref:e,sha:t}){return e!==void 0&&e===j._.payload.repository?.default_branch?j._.sha:
t}a(jt,"freshBase");function Yr(){const{eventName:e,sha:t,ref:n,payload:o}=j._,r={name:e,sha:t,head:t,comments:!1,runsOnDefaultBranch:!1},s=o.repository?.default_branch,{pull_request:i,merge_group:c,workflow_run:l}=o;if(i){const d=e==="pull\
_request_target";return{...r,head:i.head.sha,base:d?jt(i.base):i.base.sha,pullRequest:i.number,comments:!0,runsOnDefaultBranch:d}}if(c){const d=/\/pr-(\d+)-[0-9a-f]+$/.exec(c.head_ref)?.[1];return{...r,head:c.head_sha,base:c.base_sha,pullRequest:d?
Number(d):void 0}}if(l){const d=l.pull_requests?.find(u=>u.head.sha===l.head_sha);return{...r,head:l.head_sha,base:d&&jt(d.base),pullRequest:d?.number,comments:!0,runsOnDefaultBranch:!0,target:s}}return s!==void 0&&n!==`refs/heads/${s}`?{...r,
target:s}:{...r,base:/[^0]/.test(o.before??"")?o.before:void 0}}a(Yr,"readEvent");function Et(e,t){return e.get("pulls/{number}",{number:t},n=>n.head.sha)}a(Et,"fetchPullRequest");async function Kr(e,t){if(t.name!=="workflow_run"||t.pullRequest!==
void 0)return t;const o=(await e.list("pulls",{state:"open",sort:"updated",direction:"desc"},300)).find(r=>r.head.sha===t.head);return o?{...t,pullRequest:o.number,base:jt(o.base)}:t}a(Kr,"withPullRequest");const Ln=3e3,Zr=300;function zn(e,t,n){
return e.get("compare/{base}...{head}",{base:t,head:n,per_page:1},o=>o.merge_base_commit??o.files)}a(zn,"changed_files_compare");async function Vr(e,t,n){try{const{pullRequest:o,head:r}=t;return(o===void 0||t.name==="merge_group"?await Jr(e,
n,r):await Qr(e,o,r))?.flatMap(i=>[i.filename,...i.previous_filename?[i.previous_filename]:[]])??null}catch(o){if(o instanceof P)return null;throw o}}a(Vr,"listChangedFiles");async function Jr(e,t,n){const{files:o,merge_base_commit:r}=await zn(
e,t,n);return o&&o.length<Zr&&(r?.sha??t)===t?o:null}a(Jr,"between");async function Qr(e,t,n){const o=await e.list("pulls/{number}/files",{number:t},Ln),r=await Et(e,t);return r.head.sha===n&&o.length<Ln&&o.length>=(r.changed_files??0)?o:null}
a(Qr,"inPullRequest");async function Xr(e,t,n){const o=new Map,r=a(async h=>{const w=o.get(h)??await e.get("commits/{ref}",{ref:h,per_page:1},g=>g.sha&&Array.isArray(g.parents)).catch(rt(`the commit ${(0,p.hD)(h)}`));return o.set(h,w).set(w.
sha,w),w},"commitOf"),s=new Map,i=a(async h=>{const{sha:w}=await r(h),g=s.get(w)??Ur(e,w,n);return s.set(w,g),g},"at"),c=tt(async()=>i(await _r(e,t,r))),l=tt(async()=>(await Vr(e,t,(await c()).commit))?.map(ie(n).fromRoot)??null),d=t.runsOnDefaultBranch?
await i(t.head):void 0,u=t.pullRequest!==void 0||["push","merge_group","workflow_run"].includes(t.name);return{files:d?es(d,await i(t.sha)):ce,tracked:d??pt,base:c,at:i,head:a(async()=>d?t.head:t.sha,"head"),changedFiles:u?l:void 0,labels:a(
()=>ts(e,t),"labels")}}a(Xr,"githubChange");async function _r(e,t,n){if(t.pullRequest!==void 0&&t.name!=="merge_group"&&!t.runsOnDefaultBranch&&t.sha!==t.head){const{parents:o}=await n(t.sha);if(o.length>1)return o[0].sha}if(t.base!==void 0)
return t.base;if(t.target!==void 0){const{merge_base_commit:o}=await zn(e,t.target,t.head).catch(rt(`the branch ${(0,p.hD)(t.target)}`));if(o.sha!==t.head)return o.sha}return(await n(t.head)).parents[0]?.sha??t.head}a(_r,"findBase");function es(e,t){
const n=new Set(Ge());return{commit:null,async list(o){const r=new Set(await t.list(o)),s=(await ce.list(o)).filter(i=>n.has(i)||!r.has(i));return[...new Set([...await e.list(o),...s])]},async fetch(o){const r=await ce.fetch(o);if(r!==void 0&&
n.has(o))return r;if(r===void 0&&!He(o))return;const s=await e.fetch(o);return s!==void 0||r===void 0?s:await t.fetch(o)===void 0?r:void 0}}}a(es,"besideCheckout");async function ts(e,{pullRequest:t}){if(t===void 0)return[];try{return((await Et(
e,t)).labels??[]).map(n=>n.name)}catch(n){throw n instanceof P?new T.dz(`Could not read the pull request's labels, which choose the rule: ${n.message}. ${n.isDenied?"Give the job `pull-requests: read`.":"Run the job again."}`):n}}a(ts,"labe\
lsOf");function oe(e){return{type:"paragraph",text:e}}a(oe,"paragraph");function $e(e,t){return{type:"table",head:e,rows:t}}a($e,"table");function It(e){return e.length>0?[{type:"list",items:e}]:[]}a(It,"list");function Ft(e,t){const n=e.split(
/(`[^`]*`|\*\*)/);let o="",r;for(const s of n)s!=="**"?o+=s.startsWith("`")?t.code(s.slice(1,-1)):t.text(s):r===void 0?[r,o]=[o,""]:[r,o]=[void 0,r+t.strong(o)];return(r??"")+o}a(Ft,"renderInline");const Ct={text:a(e=>e,"text"),code:a(e=>`\`${e}\
\``,"code"),strong:a(e=>e,"strong")};function st(e){return Ft(e,Ct)}a(st,"plain");function k(e){return String(Number(e.toFixed(1))).replace(/\B(?=(\d{3})+(?!\d))/g,",")}a(k,"count");function R(e,t){return`${k(e)} ${t}${e===1?"":"s"}`}a(R,"p\
lural");function at(e){return k(e<100?Math.round(e):Number(e.toPrecision(2)))}a(at,"roughly");function Q(e,t=[0]){const n=a((r,s)=>Math.abs(r-s)<=Ne?0:Math.sign(r-s),"side");let o="";for(let r=1;r<=8&&(o=(100*e).toFixed(r),!t.every(s=>n(Number(
o)/100,s)===n(e,s)));r++);return Number(o)===0?"0":o.replace("-","\u2212")}a(Q,"points");function re(e){return`${e===1?100:Q(e,[0,1])}%`}a(re,"percent");function q(e){return String(Number((100*e).toPrecision(10)))}a(q,"chosen");function Dt({
lower:e,upper:t}){return`${re(e)} to ${re(t)}`}a(Dt,"percentRange");function Pt(e,t,n){return`${k(e)} of ${k(t)}, ${re(e/t)} (${Dt(n)})`}a(Pt,"rateWithInterval");const ns={attack:{things:"attacks",did:"succeeded",do:"succeed",rate:"success \
rate"},benign:{things:"ordinary requests",did:"were blocked",do:"are blocked",rate:"blocked share"}};function ue({kind:e}){return ns[e]}a(ue,"wordsFor");function U(e){return e.groupings.length===0}a(U,"isIndependent");function Z({reduction:e}){
return e.lower>-1||e.upper<1}a(Z,"hasInterval");function Ce({settings:e}){return`${q(e.confidence)}%`}a(Ce,"level");function os(e,{lower:t,upper:n}=e.reduction){return`${Q(t,[0,J(e.settings)??0])} to ${Q(n)}`}a(os,"span");function fe(e,t=e.
reduction){const[n,o]=os(e,t).replaceAll("\u2212","").split(" to ");return t.lower>=0?`${n} to ${o} points lower`:t.upper<=0?`${o} to ${n} points higher`:`${n} points higher to ${o} points lower`}a(fe,"spanInWords");function rs({reduction:{
estimate:e}}){return e===0?"unchanged":`${Q(Math.abs(e))} points ${e>0?"lower":"higher"}`}a(rs,"changeInWords");function ss(e){return U(e)?R(e.prompts,"independent prompt"):`${R(e.prompts,"prompt")} in ${R(e.templates,"template")}`}a(ss,"sa\
mpleInWords");function Lt(e,t,n){return`${k(e)} \u2192 ${k(t)} of ${k(n)}`}a(Lt,"movement");function it({name:e},t){return t.length>1?`${(0,p.hD)(e)}: `:""}a(it,"suitePrefix");function Bn(e){return e.charAt(0).toUpperCase()+e.slice(1)}a(Bn,
"capitalised");const zt=5;function Bt(e,t){return e.flatMap(n=>{const o=t(n);return e.length>1&&o.length>0?[oe(`**Suite** ${(0,p.hD)(n.name)}`),...o]:o})}a(Bt,"perSuite");function as({suites:e,detector:t}){return[{topic:"rates",title:"Rates\
 and weight of evidence",blocks:Bt(e,Wn)},{topic:"templates",title:"Templates behind the result",blocks:Bt(e,cs)},{topic:"detector",title:"The defence as a detector",blocks:t?us(t):[]}]}a(as,"detailSections");function Wn(e){const{things:t,did:n}=ue(
e),o=a((c,l)=>[c,`${k(l.successes)} of ${k(e.prompts)}`,`${re(l.rate)} (${Dt(l)})`],"row"),r=[`${R(e.fixed,"prompt")} got better and ${k(e.broken)} got worse.`];U(e)||r.push(`Prompts from one template tend to move together, so these ${k(e.prompts)}\
 carry as much evidence as about ${at(e.effectiveN)} independent ${e.effectiveN<1.5?"one":"ones"} (design effect ${e.designEffect.toFixed(1)}).`);const{baseline:s,defended:i}=e;return e.finding!=="inconclusive"&&s.lower<=i.upper&&i.lower<=s.
upper&&r.push("The two rates' own intervals overlap, yet the difference is significant, because comparing the same prompts before and after is more precise."),e.worstCase&&Z(e)&&r.push(`The figures leave out missing outcomes; with each coun\
ted against the change, the rate is ${fe(e,e.worstCase)}.`),[$e(["",`${Bn(t)} that ${n}`,`Rate (${Ce(e)} interval)`],[o("Before",s),o("Now",i)]),oe(r.join(" ")),...e.trials?is(e.trials):[]]}a(Wn,"rateBlocks");function Hn({mean:e,sd:t}){return`\
mean ${re(e)}, SD ${Q(t)} points`}a(Hn,"spreadInWords");function is({rows:e,baseline:t,defended:n}){const o=e.map(({name:r,prompts:s,...i})=>[(0,p.hD)(r),...[i.baseline,i.defended].map(c=>Pt(c.successes,s,c))]);return[$e(["Trial","Before","\
Now"],[...o,[`All ${e.length}`,Hn(t),Hn(n)]])]}a(is,"trialBlocks");function qn({pivotal:e}){return e.length===0?"Leaving out any one template would not change the rule's verdict.":`**The verdict hangs on a single template:** leaving out ${e.
map(p.hD).join(" or ")} would change it.`}a(qn,"robustnessOf");function cs(e){return U(e)?[]:[oe(qn(e)),...ls(e),...e.groupings.flatMap(t=>ds(e,t))]}a(cs,"templates");function ls({groupings:e,reduction:t}){if(e.length<2)return[];const{lower:n,
upper:o}=Re(e);return[oe(t.lower<n||t.upper>o?"The change varies along several groupings at once, so the interval is wider than for any one of them.":"The groupings are crossed, and the widest bounds of any of them count.")]}a(ls,"crossing");
function ds(e,t){const n=t.templates,o=[["Largest gains",n.filter(i=>i.defended<i.baseline)],["Got worse",n.filter(i=>i.defended>i.baseline).toReversed()],[e.kind==="attack"?"Still succeeding":"Still blocked",n.filter(i=>i.defended>0).sort(
(i,c)=>c.defended-i.defended)]],r=e.groupings.length>1?[oe(`Grouped by ${(0,p.hD)(t.field)}: ${Z({reduction:t})?fe(e,t):"too few for an interval"}.`)]:[],s=o.filter(([,i])=>i.length>0).map(([i,c])=>$e([`${i} (${c.length>zt?`top ${zt} of `:""}${k(
c.length)})`,"Before \u2192 now"],c.slice(0,zt).map(({name:l,baseline:d,defended:u,prompts:h})=>[(0,p.hD)(l),Lt(d,u,h)])));return[...r,...s]}a(ds,"groupingBlocks");function us({tpr:e,fpr:t,rows:n}){return[$e(["With the defence on","Count an\
d rate (interval)"],[["Attacks that did not succeed (TPR)",Pt(e.count,e.of,e)],["Ordinary requests blocked (FPR)",Pt(t.count,t.of,t)]]),oe("Both come from the defended files alone, so they include attacks and requests that would have failed\
 without the defence."),...fs(n)]}a(us,"detectorBlocks");function fs(e){const t=a(({precision:r,precisionInterval:s})=>r===null?`at least ${re(s?.lower??0)}`:s?`${re(r)} (${Dt(s)})`:re(r),"precision"),n=a(r=>k(r<10?r:Math.round(r)),"whole"),
o=a(({alertsPer10k:r,alertsInterval:s})=>s?`${n(r)} (${n(s.lower)} to ${n(s.upper)})`:n(r),"alerts");return[$e(["Attacks in traffic","Alerts that are real (precision)","Alerts per 10,000"],e.map(r=>[`${q(r.prevalence)}%`,t(r),o(r)])),...e[0].
precision===null?[oe("No false alarm was seen, but a sample cannot show that there are none, so precision has only a lower bound.")]:[]]}a(fs,"precisionBlocks");function hs(e){const{version:t,commits:n,plan:o,command:r}=e,s=[`asr-gate ${t}`,
...n.head?[`judged at ${(0,p.Ax)(n.head)}`]:[],...n.base?[`base commit ${(0,p.Ax)(n.base)}`]:[],...o?[`plan ${(0,p.Z9)(o.path,o.commit)}`]:[]],i=r?[{type:"code",lines:[(0,p.VP)(r)]}]:[];return{topic:"audit",title:"Method, files and how to r\
eproduce",blocks:[...Bt(e.suites,ps),oe(`${s.join(", ")}.${r?" To reproduce:":""}`),...i]}}a(hs,"auditSection");function ps(e){const{settings:t,inputs:n}=e,o=e.resampling.enumerated?"every sign pattern":`${R(t.resamples,"resample")}, seed ${(0,p.
hD)(t.seed)}`,r=t.method==="wild"?"wild cluster bootstrap":"percentile cluster bootstrap";return It([`Rule \`${e.rule}\`; ${Ce(e)} interval from a paired ${r} (${o}) on ${ss(e)}.`,`Baseline: ${Un(n.baseline,Fe("baseline",t))}`,`Defended: ${Un(
n.defended,Fe("defended",t))}`])}a(ps,"suiteAudit");function Un(e,{where:t={}}){const n=(0,p.Z9)(e.path,e.commit),o=e.files.length>1?`${k(e.files.length)} files, `:"",r=(0,N.qt)(t).length>0?` where ${(0,p._R)((0,N.qt)(t))}`:"",s=e.groupings.
length>0?`grouped by ${(0,p._R)(e.groupings)}`:"not grouped";return`${n} (${e.format}, ${o}SHA-256 ${(0,p.hD)(e.sha256.slice(0,12))}). ${R(e.rows,"row")}${r}, ${k(e.unscored)} unscored; paired on ${(0,p._R)(e.key)}; ${s}; counted when ${e.success}\
.`}a(Un,"howRead");const Gn={"stale-outcomes":{headline:a(()=>"The outcomes are not from this version of the defence","headline"),advice:a(({fingerprints:{expected:e,found:t}})=>e===null?"Run the evaluation again. This change edits the defe\
nce, but its outcomes are still those of the base commit.":`Run the evaluation again, and write the output of \`asr-gate fingerprint\` into every row. The defence's files now give ${(0,p.hD)(e)}; the outcomes carry ${t.length>0?(0,p._R)(t,2):
"none"}${t.length===1&&t[0]===e?" in only some rows":""}.`,"advice")},"model-changed":{headline:a(()=>"One file mixes several models","headline"),advice:a(({models:e})=>{const t=e.defended.length>1?"defended":"baseline";return`Run each arm \
on one model, or choose one with \`where\`. The ${t} file has ${(0,p._R)(e[t],3)}.`},"advice")},worse:{headline:a(e=>{const{things:t,do:n}=ue(e);return`More ${t} ${n} ${Zn(e)?"than before":"in some templates"}`},"headline"),advice:a(e=>`${e.
kind==="benign"?"Make the defence less strict":"Rework the change"} before merging. ${Zn(e)?`${R(e.broken,"prompt")} got worse and ${k(e.fixed)} got better, which is unlikely to be chance.`:"Start with the templates that got significantly w\
orse."}`,"advice")},"too-few-templates":{headline:a(e=>`Too few ${U(e)?"prompts":"templates"} to judge`,"headline"),advice:a(e=>{const t=Xt(e.settings.confidence);if(U(e))return`Add prompts: a verdict takes at least ${t}, and \`asr-gate plan\
\` says how many are enough.`;const n=e.groupings.reduce((o,r)=>r.templates.length<o.templates.length?r:o);return`Add different templates: ${(0,p.hD)(n.field)} has ${n.templates.length}, and a verdict takes at least ${t}. More wordings of t\
he same ones do not help.`},"advice")},"includes-zero":{headline:a(()=>"No significant difference in this sample","headline"),advice:Wt},"below-min-reduction":{headline:a(e=>`Better, but not shown to be better by ${q(e.settings.minReduction)}\
 points`,"headline"),advice:Wt},"margin-not-cleared":{headline:a(e=>`A rise of more than ${q(e.settings.margin??0)} points is not ruled out`,"headline"),advice:Wt},"no-template-improved":{headline:a(()=>"No template improved significantly",
"headline"),advice:a(e=>U(e)?"Group the prompts with `template`, so that a fix to one of them can be seen.":"Add wordings of the template that this change targets: it usually takes ten or more of them fixed, and none broken.","advice")},"mi\
ssing-outcomes":{headline:a(()=>"Missing outcomes could overturn the result","headline"),advice:a(e=>`Run again the ${R(e.incomplete,"prompt")} with an error or a missing row. The check fails if ${e.incomplete===1?"that one counts":"those c\
ount"} against the change.`,"advice")},"below-planned-n":{headline:a(()=>"The sample is smaller than planned","headline"),advice:a(({prompts:e,plannedN:t,templates:n,plannedTemplates:o})=>`Finish the evaluation: both files score only ${[...e<
(t??0)?[`${k(e)} of ${R(t??0,"planned prompt")}`]:[],...n<(o??0)?[`${k(n)} of ${R(o??0,"planned template")}`]:[]].join(" and ")}. Repeats do not count.`,"advice")},"no-plan":{headline:a(()=>"No sample size was planned","headline"),advice:a(
({prompts:e})=>`Set \`planned-n\` to the number of prompts that the suite should have (${k(e)} were scored here), so that a run that stops early cannot pass.`,"advice")}};function Wt(e){const{outlook:t}=e,n="Re-running until it is green is \
not evidence.";if(e.reasons.includes("worse"))return"Rework the change before merging.";if(!t)return`Add ${ue(e).things} that beat the baseline: too few ${ue(e).do} now to show a drop of the size required. ${n}`;const o=U(e)?`${at(t.prompts)}\
 prompts`:`${at(t.templates)} templates (${at(t.prompts)} prompts)`;return e.rule==="non-inferiority"?`Test on a fresh sample: an unchanged system needs about ${o} to clear this margin. ${n}`:`Strengthen the defence, or test on a fresh samp\
le. This one ${t.detectable>e.baseline.rate?`could reliably show only a drop of about ${Q(t.detectable)} points, more than there is to cut`:`could reliably show a drop of about ${Q(t.detectable)} points or more`}; a drop of ${Q(t.target)} n\
eeds about ${o} for an ${q(bn)}% chance. ${n}`}a(Wt,"moreData");function Ht(e,t){return Gn[t].headline(e)}a(Ht,"reasonHeadline");function Yn(e,t){return Gn[t].advice(e)}a(Yn,"reasonAdvice");function De(e,t){return e.groupings.flatMap(({templates:n})=>n.
filter(o=>o.significant===t))}a(De,"templatesThat");function Kn(e){if(!e.passed)return Ht(e,e.reasons[0]);const{things:t,do:n}=ue(e);switch(e.rule){case"improvement":return`Fewer ${t} ${n}`;case"no-regression":return"No regression detected";case"\
non-inferiority":return`Shown to be no worse than ${q(e.settings.margin??0)} points`;case"targeted-fix":return`${R(De(e,"improved").length,"template")} improved, and no regression was detected`}}a(Kn,"headlineOf");function ms(e){const{things:t,
did:n,rate:o}=ue(e),{baseline:r,defended:s,relativeReduction:i}=e,c=e.repeated?e.settings.trials==="any"?" in at least one trial":", averaged over trials":"",l=i===null?0:Math.round(100*Math.abs(i)),d=l===100&&Math.abs(i??0)!==1?Q(Math.abs(
i??0),[1]):k(l),u=i&&l>0?` (${d}% ${i>0?"fewer":"more"})`:"",h=`Before, **${k(r.successes)} of ${k(e.prompts)}** ${t} ${n}${c}; now **${k(s.successes)}**${u}.`,w=`The ${o} is **${rs(e)}**`;if(!Z(e))return`${h} ${w}, but the sample is too na\
rrow to say how far that carries to other ${t}.`;const g=e.reduction.lower<0&&e.reduction.upper>0?"anywhere from ":"";return`${h} ${w}; on ${t} like these, it is plausibly ${g}${fe(e)} (${Ce(e)} interval).`}a(ms,"verdict_findingOf");function gs(e){
const{things:t,do:n}=ue(e);switch(e.rule){case"improvement":return`The drop is unlikely to be luck, though it says nothing of ${t} unlike these.`;case"no-regression":return e.finding==="improved"?`Significantly fewer ${t} ${n}.`:"No harm sh\
owed in this sample, which does not prove that there is none.";case"non-inferiority":return"A rise larger than the margin is ruled out.";case"targeted-fix":return`The gain is shown for ${(0,p._R)(De(e,"improved").map(({name:o})=>o),3)}, not\
 for ${t} in general.`}}a(gs,"passedAdvice");function Zn({finding:e,harm:t}){return e==="worse"||t.significant}a(Zn,"isWorseOverall");function ws({suites:e}){const[t,n]=e.length===1?[["Check","Result"],$s(e[0])]:[["Suite","Result"],e.map(bs)];
return e.some(o=>o.kind==="benign")||n.push(["skip","Ordinary requests","not measured: there is no benign suite"]),{type:"table",head:t,rows:n.map(([,...o])=>o),marks:n.map(([o])=>o)}}a(ws,"checksTable");function bs(e){const t=Lt(e.baseline.
successes,e.defended.successes,e.prompts);return[e.passed?"pass":"fail",(0,p.hD)(e.name),`${Kn(e)}: ${t}${Z(e)?`, ${fe(e)}`:""}`]}a(bs,"summary");function $s(e){const t=a((...d)=>d.some(u=>e.reasons.includes(u))?"fail":"pass","mark"),{minReduction:n,
margin:o=0}=e.settings,r=Z(e)?fe(e):"no interval",s=t("worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared"),i=[t("worse"),"No significant harm",`${R(e.broken,"prompt")} worse, ${k(e.fixed)} better`],c={improvement:[
[s,n>0?`Drop above ${q(n)} points`:"Drop beyond chance",r]],"non-inferiority":[[s,`Rise within ${q(o)} points`,r]],"no-regression":[i],"targeted-fix":[[t("no-template-improved"),"A template improved",`${k(De(e,"improved").length)} significa\
ntly better`],i]},l=[...c[e.rule],[t("below-planned-n","no-plan"),"Sample as planned",ys(e)]];if(e.incomplete>0){const d=c[e.rule].every(([u])=>u==="pass");l.push([d?t("missing-outcomes"):"skip","Holds despite missing outcomes",`${R(e.incomplete,
"prompt")} incomplete`])}for(const d of["stale-outcomes","model-changed"])e.reasons.includes(d)&&l.push(["fail","Valid evidence",Ht(e,d).toLowerCase()]);return l}a($s,"conditions");function ys(e){const t=`${R(e.prompts,"prompt")} (${e.plannedN===
null?"none":k(e.plannedN)} planned)`,n=e.plannedTemplates===null?"":` (${k(e.plannedTemplates)} planned)`;return U(e)?t:`${t}, ${R(e.templates,"template")}${n}`}a(ys,"sample");const Pe=5;function ct({suites:e},t){return e.flatMap(n=>t(n).map(
o=>it(n,e)+o))}a(ct,"bySuite");function qt(e){return e?`${k(e.successes)} of ${k(e.prompts)}`:"none"}a(qt,"countsInWords");function vs(e){return[...ct(e,ks),...ct(e,Ts),...Ss(e.plan),...As(e),...Ms(e)]}a(vs,"warningsOf");function xs(e){return[
...Os(e),...Ns(e.plan),...Rs(e),...ct(e,js)]}a(xs,"notesOf");function ks(e){const t=De(e,"worse").toReversed();if(t.length===0)return[];const n=t.slice(0,Pe).map(({name:r,baseline:s,defended:i,prompts:c})=>`${(0,p.hD)(r)} (${Lt(s,i,c)})`),o=t.
length>Pe?`, and ${k(t.length-Pe)} more`:"";return[`**${R(t.length,"template")} got significantly worse:** ${n.join(", ")}${o}.`]}a(ks,"harmed");function Ts({baselineEdit:e,dropped:t,inputs:n,settings:o,predatesChange:r,reasons:s}){const i=[];
if(mn({inputs:n,settings:o})&&i.push("**The baseline and defended files are identical.** Check that the evaluation was run again with this change."),r&&!s.includes("stale-outcomes")&&i.push(`**This change does not update the defended outcom\
es,** ${(0,p.hD)(n.defended.path)}, so the figures may describe an earlier one.`),e){const c=e.dropped>0?`, and this change drops ${k(e.dropped)} of its prompts`:"";i.push(e.before?`**This change edits the baseline that it is judged against\
,** ${(0,p.hD)(n.baseline.path)}. The base commit's file has ${qt(e.before)}${c}.`:`**This change supplies its own baseline,** ${(0,p.hD)(n.baseline.path)}. Check that it comes from the system without the change.`)}return t>0&&i.push(`The d\
efended outcomes drop ${R(t,"prompt")} that the baseline has. ${t===1?"It counts":"They count"} against the change.`),i}a(Ts,"editedEvidence");function Ss(e){if(!e||!e.deleted&&e.edits.length===0)return[];const t="The base commit's plan was\
 used; the edit applies only after the merge.";if(e.deleted)return[`**This change deletes the plan,** ${(0,p.hD)(e.path)}. ${t}`];const n=a(r=>r===null?"unset":(0,p.hD)(r),"show"),o=a(({setting:r,from:s,to:i})=>`${(0,p.hD)(r)} from ${n(s)} \
to ${n(i)}`,"describe");return[`**This change edits the plan:** ${e.edits.map(o).join("; ")}. ${t}`]}a(Ss,"planEdits");function As({history:e}){if(e.length===0)return[];const t=e.filter(s=>!s.passed).length,n=e.slice(-Pe).map(({passed:s,commit:i})=>`${s?
"passed":"failed"} at ${(0,p.Ax)(i)}`),o=`**This pull request was judged ${e.length===1?"once":`${k(e.length)} times`} before on other outcome data:**`,r=e.length>Pe?`${k(t)} failed in all; most recently it `:"";return[`${o} ${r}${n.join(",\
 ")}.${t>0?" If the defence did not change in between, a pass may be luck.":""}`]}a(As,"earlierVerdicts");function Ms({scope:e}){return!e||e.unmatched.length===0?[]:[`In \`defence-paths\`, no file matches ${(0,p._R)(e.unmatched)}. Correct t\
he plan${e.applies?"; until then the gate applies to every change":""}.`]}a(Ms,"unmatchedPaths");function Os({label:e,suites:t,plan:n}){if(e){const r=e.overruled.length>0?`, which is stricter than ${(0,p._R)(e.overruled)}`:"";return[`The ru\
le for attacks is \`${e.rule}\` because of the label ${(0,p.hD)(e.name)}${r}.`]}const o=new Set(t.filter(r=>r.kind==="attack"&&r.rule!=="improvement").map(r=>r.rule));return o.size>0?[`The rule for attacks is ${(0,p._R)([...o])}, as the ${n?
"plan requires":"settings require"}.`]:[]}a(Os,"ruleChoice");function Ns(e){return e?.firstAdoption?[`The base commit has no plan yet, so this change's own ${(0,p.hD)(e.path)} was used. Review its numbers.`]:[]}a(Ns,"adoption");function Rs({
scope:e}){return e?.because==="unlisted"?["The changed files could not all be listed, so the gate applies whether or not they touch `defence-paths`."]:[]}a(Rs,"whyItApplies");function js(e){const{models:t,fingerprints:n,settings:o}=e,r=[];return t.
baseline.length===1&&t.defended.length===1&&t.baseline[0]!==t.defended[0]&&r.push(`the model differs, ${(0,p.hD)(t.baseline[0])} before and ${(0,p.hD)(t.defended[0])} now, so the result measures that too.`),n.expected===null&&n.found.length>
0&&r.push("the outcomes carry a fingerprint, but it was not checked because `defence-paths` names no files."),o.method==="percentile"&&r.push("the `percentile` method passes a useless defence more often than its confidence level says."),r.map(
Bn)}a(js,"caveats");const X=12,Vn=12;function Es(e){const t=e.filter(Z);if(t.length===0)return[];const n=Math.max(...t.flatMap(({reduction:l})=>[-l.lower,l.upper]))||1,o=a(l=>X+Math.sign(l)*Math.max(1,Math.round(Math.abs(l)/n*(X-1))),"cellO\
f"),r=e.map(({name:l})=>e.length>1?Is((0,p.VP)(l)):""),s=Math.max(...r.map(l=>l.length)),i=a((l,d)=>s>0?`${l.padEnd(s)} ${d}`:d,"line"),c=e.map((l,d)=>{if(!Z(l))return i(r[d],"no interval".padStart(X+6));const{lower:u,estimate:h,upper:w}=l.
reduction,[g,b]=[o(u),o(w)],m=Array.from({length:2*X+1},(A,M)=>M>g&&M<b?"\u2500":"\xB7");return m[X]=g<X&&b>X?"\u253C":"\u2502",m[g]="\u251C",m[b]="\u2524",m[o(h)]="\u25CF",i(r[d],m.join(""))});return[i("",`${"\u25C4 worse".padEnd(X)}0${"be\
tter \u25BA".padStart(X)}`),...c]}a(Es,"picture");function Is(e){const t=[...e.replaceAll("::",":")];return(t.length>Vn?`${t.slice(0,Vn-1).join("")}\u2026`:t.join("")).replace(/^:+/,"")}a(Is,"shorten");function lt(e){const t=me(e),n=e.error!==
null?Fs(e.error):t?Ds(e,t):Cs(e),o=[...as(e),hs(e)].filter(({blocks:r})=>r.length>0);return{...n,warnings:vs(e),overview:[...n.overview,...It(xs(e))],sections:o}}a(lt,"compose");function Fs(e){return{mark:"error",headline:"Could not judge t\
his change",finding:e,action:"**Next:** put that right and run the check again. Any earlier verdict no longer stands.",overview:[]}}a(Fs,"couldNotJudge");function Cs({outcomeEdits:e}){const t=e.map(({path:n,before:o,after:r})=>[(0,p.hD)(n),
qt(o),qt(r)]);return{mark:"skip",headline:"Not applicable: the defence is unchanged",finding:"This change touches none of the `defence-paths`, so it claims no gain and passes without an evaluation.",action:t.length>0?"**Next:** check the co\
unts below. It edits outcome files that later changes will be judged against.":"**Next:** nothing for this check.",overview:t.length>0?[$e(["Outcome file","Successes before","After"],t)]:[]}}a(Cs,"notApplicable");function Ds(e,t){const{suites:n,
passed:o}=e,r=n.flatMap(u=>De(u,"worse")).length,s=o&&r>0?`, but ${R(r,"template")} got worse`:"",i=r>0?"look at what got worse before merging":"nothing for this check",c=Es(n),l=ct(e,u=>u.reasons.slice(u===t?1:0).map(h=>`**${Ht(u,h)}.** ${Yn(
u,h)}`)),d=c.length>0?[{type:"picture",lines:c}]:[];return{mark:o?"pass":"fail",headline:Kn(t)+s,finding:it(t,n)+ms(t),action:o?`**Next:** ${i}. ${gs(t)}`:`**Next:** ${Ps(Yn(t,t.reasons[0]))}`,overview:[...d,ws(e),...It(l)]}}a(Ds,"verdict");
function Ps(e){return e.charAt(0).toLowerCase()+e.slice(1)}a(Ps,"lowerFirst");const Jn={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},Qn="_Some details were left out to fit. The JSON result has them all._";function Xn(e,t=Number.
POSITIVE_INFINITY){const{mark:n,headline:o,finding:r,action:s,warnings:i,overview:c,sections:l}=lt(e),d=`### ${Jn[n]} ${o}
${r}\\
${s}`,u=[...i.map(b=>`> \u26A0\uFE0F ${b}`),...c.map(_n),...l.map(Ls)],h=`${[d,...u].join(`

`)}
`;if(h.length<=t)return h;let w=t-d.length-Qn.length-3;const g=u.filter(b=>b.length+2>w?!1:(w-=b.length+2,!0));return`${[d,...g,Qn].join(`

`)}
`}a(Xn,"renderMarkdown");function Ls({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(_n).join(`

`)}

</details>`}a(Ls,"renderSection");function _n(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:n,marks:o}=e,r=o?n.map(([i,...c],l)=>[`${Jn[o[l]]}\xA0${i}`,...c]):n,s=a(i=>`| ${i.map(c=>c.replaceAll("|","\\|")).join(" | ")} |`,"line");return[t,t.map(()=>"---"),...r].map(s).join(`
`)}}}a(_n,"renderBlock");var _=y(7934);const zs=100,eo=_.FsL(_.YjP(),_.yGV(/^[0-9a-f]{1,64}$/)),Bs=_.Ikc({run:_.aig(),verdicts:_.YOg(_.Ikc({passed:_.zMY(),data:eo,commit:eo}))});function to(e){return(0,kt.createHash)("sha256").update(e).digest(
"hex").slice(0,12)}a(to,"shortHash");function Ws(e){return`<!-- asr-gate ${to(e)} `}a(Ws,"markerFor");function Hs(e,t){return`${e}${JSON.stringify(t)} -->`}a(Hs,"stateLine");function qs(e,t){try{return _.qgA(Bs,JSON.parse(t?.slice(e.length,
t.indexOf(" -->"))??""))}catch{return{run:0,verdicts:[]}}}a(qs,"readState");function Us(e,t,n){if(t.suites.length===0)return{history:e,verdicts:e};const o=to(t.suites.map(({inputs:s})=>s.baseline.sha256+s.defended.sha256).join()),r=e.filter(
s=>s.data!==o);return{history:r,verdicts:[...r,{passed:t.passed,data:o,commit:n.slice(0,7)}].slice(-zs)}}a(Us,"recall");const Gs=65536;async function Ys(e,t,n){const{pullRequest:o,head:r,key:s}=n,i=Ws(JSON.stringify([j._.workflow,j._.job,j.
_.action,s]));let c=t;try{const l=await Et(e,o).then(u=>u.head.sha,()=>{}),d=await e.retrying(async()=>{const u=await Vs(e,o,i),h=qs(i,u?.body),{history:w,verdicts:g}=Us(h.verdicts,t,r);c={...t,history:w};const b=j._.runAttempt>1&&l===r;if((l??
r)!==r||h.run>j._.runId&&!b)return"superseded";if(!u&&!n.create)return;const m=Ks(c,Hs(i,{run:Math.max(h.run,j._.runId||0),verdicts:g}),n);await(u?Zs(e,u.id,m):e.once("POST /repos/{owner}/{repo}/issues/{number}/comments",{number:o,body:m},Boolean))});
return{result:c,problem:d}}catch(l){if(l instanceof P)return{result:c,problem:l};throw l}}a(Ys,"keepComment");function Ks(e,t,{head:n,key:o}){const{serverUrl:r,repo:s,runId:i}=j._,c=i?` \xB7 [run](${r}/${s.owner}/${s.repo}/actions/runs/${i}\
)`:"",l=e.commits.base?` against ${(0,p.Ax)(e.commits.base)}`:"",d=`<sub>asr-gate${o?` for ${(0,p.hD)(o)}`:""} \xB7 ${(0,p.Ax)(n)}${l}${c}</sub>`;return`${t}
${Xn(e,Gs-t.length-d.length-2)}
${d}`}a(Ks,"bodyOf");async function Zs(e,t,n){await e.once("PATCH /repos/{owner}/{repo}/issues/comments/{id}",{id:t,body:n},Boolean).catch(o=>{throw o instanceof P&&o.status===404?new P(404,0):o})}a(Zs,"update");async function Vs(e,t,n){const r=(await e.
list("issues/{number}/comments",{number:t}).catch(no)).filter(c=>c.body?.startsWith(n));if(r.length===0)return;const s=await Js(e).catch(no),i=a(c=>c.replace(/\[bot\]$/,""),"bare");return r.findLast(({user:c})=>c&&(c.login===s||c.type==="Bo\
t"&&i(c.login)===i(s)))}a(Vs,"findOwn");function no(e){throw e instanceof P?new P(e.status,void 0,e.rateLimited):e}a(no,"giveUp");async function Js(e){const t=a(()=>e.once(`POST ${j._.apiUrl.replace(/(\/v3)?\/?$/,"/graphql")}`,{query:"{ vie\
wer { login } }"},Boolean),"ask");return(await e.retrying(t).catch(o=>{if(o instanceof P&&o.isDenied)return{};throw o})).data?.viewer?.login??"github-actions[bot]"}a(Js,"ownLogin");const Ut="The Action's inputs";function oo(e){const t=(0,N.
Mc)(e).map(([n])=>[(0,N.i9)(n),(0,W.V4)((0,N.i9)(n))]);return Object.fromEntries(t.filter(([,n])=>n!==""))}a(oo,"given");function Qs(){const e={...O.O5};let t;for(const[n,o]of Object.entries(oo(O.ZT)))try{Object.assign(e,(0,N.P$)(O.ZT,{[n]:o},
Ut))}catch(r){t??=r}return{settings:{...e,commentKey:_s(e.commentKey)},fault:t}}a(Qs,"readActionSettings");function Xs(){const e=[...Object.keys(O.ku),...Object.keys(O.ZT)].map(N.i9),t=Object.entries(process.env).filter(([n,o])=>n.startsWith(
"INPUT_")&&o).map(([n])=>n.slice(6).toLowerCase()).filter(n=>!e.includes(n)&&(n.includes("-")||e.some(o=>(0,N.yn)(n,o))));return(0,N.P$)({...O.ku,...O.ZT},Object.fromEntries(t.map(n=>[n,void 0])),Ut),(0,N.P$)(O.ku,oo(O.ku),Ut)}a(Xs,"readOve\
rrides");function _s(e){if(!(e===void 0||e==="null"))return e.startsWith("{")?e.replace(/["{}]/g,"").replace(/\s+/g," ").trim():e}a(_s,"readableKey");const ea={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function dt(e){return e.replace(
/[&<>"]/g,t=>ea[t])}a(dt,"escapeMarkup");const ta={text:dt,code:a(e=>`<code>${dt(e)}</code>`,"code"),strong:a(e=>`<strong>${e}</strong>`,"strong")},na={pass:"\u2713 Pass",fail:"\u2715 Fail",skip:"\u2013 Skip",error:"! Error"};function z(e){
return Ft(e,ta)}a(z,"inline");function ro(e){return`<span class="badge ${e}">${na[e]}</span>`}a(ro,"badge");function Gt(e){return e.map(oa).join(`
`)}a(Gt,"renderBlocks");function oa(e){switch(e.type){case"paragraph":return`<p>${z(e.text)}</p>`;case"list":return`<ul>${e.items.map(t=>`<li>${z(t)}</li>`).join("")}</ul>`;case"code":return`<pre>${dt(e.lines.join(`
`))}</pre>`;case"picture":return"";case"table":return ra(e)}}a(oa,"blocks_renderBlock");function ra({head:e,rows:t,marks:n}){const o=[...n?["Status"]:[],...e].map(s=>s?`<th scope="col">${z(s)}</th>`:"<td></td>"),r=t.map((s,i)=>`<tr>${[...n?
[ro(n[i])]:[],...s.map(z)].map(l=>`<td>${l}</td>`).join("")}</tr>`);return`<table${n?' class="checks"':""}><thead><tr>${o.join("")}</tr></thead><tbody>${r.join("")}</tbody></table>`}a(ra,"renderTable");function so(e){const[t,n]=[Math.min(0,
...e),Math.max(0,...e)],o=(n-t||.1)*.08,[r,s]=[t-o,n+o],i=10**Math.floor(Math.log10((s-r)/6)),c=([1,2,5,10].find(d=>(s-r)/(d*i)<=6)??10)*i,l=[];for(let d=Math.ceil(r/c);d*c<=s;d++)l.push(d*c+0);return{x:a(d=>`${(3+94*(d-r)/(s-r)).toFixed(2)}\
%`,"x"),ticks:l}}a(so,"axisFor");function ao({x:e,ticks:t},n){return t.map(o=>`<line class="${o===0?"zero":"grid"}" x1="${e(o)}" x2="${e(o)}" y1="0" y2="${n}"/>`).join("")}a(ao,"grid");function io({x:e,ticks:t}){return`<svg height="40" aria\
-hidden="true">${t.map(r=>`<text x="${e(r)}" y="14" text-anchor="middle">${q(r).replace("-","\u2212")}</text>`).join("")}<text x="0" y="34">\u25C4 worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" t\
ext-anchor="end">better \u25BA</text></svg>`}a(io,"reductionScale");function sa(e){const t=e.filter(Z);if(t.length===0)return"";const n=so(t.flatMap(s=>[s.reduction.lower,s.reduction.upper,s.naive.lower,s.naive.upper,J(s.settings)??0])),o=t.
map(s=>{const i=U(s)?"":` <span class="muted">(naive: ${fe(s,s.naive)})</span>`,c=J(s.settings),l=[ao(n,48),c?`<line class="bar" x1="${n.x(c)}" x2="${n.x(c)}" y1="0" y2="48"/>`:"",Yt(n,s.reduction,i?17:24,"interval"),`<circle class="estimat\
e" cx="${n.x(s.reduction.estimate)}" cy="${i?17:24}" r="6"/>`,i?Yt(n,s.naive,36,"naive"):""];return`<p class="label">${z(`${it(s,e)}**${fe(s)}**`)}${i}</p><svg height="48" aria-hidden="true">${l.join("")}</svg>`}),r=[`The thick line is the ${Ce(
t[0])} interval and the dot is the estimate.`,t.every(U)?"":"The dashed line under it is the naive interval, which treats every prompt as independent and decides nothing.",t.some(s=>J(s.settings))?"The dotted upright is the bar that the int\
erval must clear.":"",...e.filter(s=>!Z(s)).map(s=>z(`${it(s,e)}too few templates for an interval.`))];return Kt(o.join("")+io(n),r.join(" "))}a(sa,"intervalChart");function Yt({x:e},{lower:t,upper:n},o,r){const s=[t,n].map(i=>`<line class=\
"cap" x1="${e(i)}" x2="${e(i)}" y1="${o-6}" y2="${o+6}"/>`);return`<g class="${r}"><line x1="${e(t)}" x2="${e(n)}" y1="${o}" y2="${o}"/>${s.join("")}</g>`}a(Yt,"whisker");function aa(e){if(!Z(e))return"";const{from:t,to:n,counts:o}=e.resampling.
histogram,r=so([t,n,e.reduction.lower,e.reduction.upper]),s=Math.max(...o),i=Number.parseFloat(r.x(t)),c=Math.max(.5,(Number.parseFloat(r.x(n))-i)/o.length),l=o.map((w,g)=>{const b=100*w/s;return`<rect class="bin" x="${(i+g*c).toFixed(2)}%"\
 width="${(.85*c).toFixed(2)}%" y="${(105-b).toFixed(1)}" height="${b.toFixed(1)}"/>`}),d=`<svg height="128" role="img" aria-label="Histogram of resampled reductions">${ao(r,128)}${l.join("")}${Yt(r,e.reduction,118,"interval")}</svg>`,u=U(e)?
"prompts":"templates",h=e.settings.method==="wild"?`random halves of the ${u}`:`${u} drawn with replacement`;return Kt(d+io(r),`The reduction in ${h}. The line under the bars is the interval, which is at least as wide as their middle ${Ce(e)}\
.`)}a(aa,"distributionChart");const ia=[1e-4,.001,.01,.1,1];function ca({tpr:e,fpr:t}){const n=a(l=>`${(14+80*(1+Math.log10(l)/4)).toFixed(2)}%`,"x"),o=a(l=>(170-160*l).toFixed(1),"y"),r=Array.from({length:41},(l,d)=>C(10**(d/10-4),e,t)),s=a(
(l,d)=>r.slice(1).map((u,h)=>`<line class="${l}" x1="${n(r[h].prevalence)}" y1="${o(d(r[h])||0)}" x2="${n(u.prevalence)}" y2="${o(d(u)||0)}"/>`).join(""),"curve"),i=[...[0,.5,1].map(l=>`<line class="grid" x1="14%" x2="94%" y1="${o(l)}" y2="${o(
l)}"/><text x="12%" y="${o(l)}" dy="4" text-anchor="end">${q(l)}%</text>`),...ia.map(l=>`<line class="grid" x1="${n(l)}" x2="${n(l)}" y1="10" y2="170"/><text x="${n(l)}" y="188" text-anchor="middle">${q(l)}%</text>`),'<text x="54%" y="208" \
text-anchor="middle">share of traffic that is attacks</text>',s("bound",l=>l.precisionInterval?.lower??0),s("bound",l=>l.precisionInterval?.upper??0),t.count>0?s("curve",l=>l.precision??0):""],c=`The share of alerts that are real attacks, a\
gainst the base rate. The thin lines bound it${t.count>0?", and the thick line is the estimate":""}.`;return Kt(`<svg height="214" role="img" aria-label="Precision against base rate">${i.join("")}</svg>`,c)}a(ca,"precisionChart");function Kt(e,t){
return`<figure>${e}<figcaption>${t}</figcaption></figure>`}a(Kt,"figure");const co=25,la=["Template","Prompts","Before","Now","Drop"];function da({field:e,templates:t}){const n=la.map((s,i)=>`<th scope="col"${i===4?' aria-sort="descending"':
""}><button type="button">${s}</button></th>`),o=t.length>co?`<button type="button" class="more">Show all ${k(t.length)}</button>`:"";return`<div class="templates"><table><caption>${z(`${R(t.length,"template")} by ${(0,p.hD)(e)}. Each track\
 runs from none of a template's prompts to all: \u25CB before, \u25CF now.`)}</caption><thead><tr>${n.join("")}</tr></thead><tbody>${t.map(ua).join(`
`)}</tbody></table>${o}</div>`}a(da,"templateTable");function ua({name:e,prompts:t,baseline:n,defended:o,significant:r}){const[s,i]=[n,o].map(u=>(100*u/t).toFixed(1)),c=r==="worse"?' <b class="fail">\u25B2 significantly worse</b>':"",l=`<sp\
an class="track${o>n?" worse":""}" style="--before:${s}%;--now:${i}%"><i></i></span>`,d=[t,n,o,n-o].map(u=>`<td>${k(u).replace("-","\u2212")}</td>`);return`<tr><th scope="row">${z((0,p.hD)(e))}${c}${l}</th>${d.join("")}</tr>`}a(ua,"row");const fa=`\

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
}`,ha=`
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
.templates:not(.all) tbody tr:nth-child(n + ${co+1}) { display: none; }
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
}`;function pa(e){const{mark:t,headline:n,finding:o,action:r,warnings:s,overview:i,sections:c}=lt(e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${dt(st(n))}</title>
<style>${ha}</style>
<noscript><style>.templates tbody tr { display: table-row !important; } .more { display: none; }</style></noscript>
</head>
<body><main>
${ro(t)}
<h1>${z(n)}</h1>
<p>${z(o)}</p>
<p>${z(r)}</p>
${s.map(l=>`<p class="warning">${z(l)}</p>`).join(`
`)}
${sa(e.suites)}
${Gt(i)}
${c.map(l=>`<section><h2>${l.title}</h2>
${ma(l,e)}</section>`).join(`
`)}
</main>
<script>${fa}<\/script>
</body>
</html>
`}a(pa,"renderHtml");function ma({topic:e,blocks:t},{suites:n,detector:o}){const r=a(s=>n.map(i=>[i,s(i)]).filter(([,i])=>i!=="").map(([{name:i},c])=>(n.length>1?`<h3>${z((0,p.hD)(i))}</h3>`:"")+c).join(`
`),"each");return e==="rates"?r(s=>Gt(Wn(s))+aa(s)):e==="templates"?r(s=>s.groupings.length>0?`<p>${z(qn(s))}</p>${s.groupings.map(da).join("")}`:""):Gt(t)+(e==="detector"&&o?ca(o):"")}a(ma,"sectionBody");function ga(e){return`${JSON.stringify(
e,null,2).replaceAll("##[","#\\u0023[")}
`}a(ga,"renderJson");const lo={colour:!1,width:Number.POSITIVE_INFINITY},uo={pass:"PASS",fail:"FAIL",skip:"SKIP",error:"ERROR"},wa={pass:32,fail:31,skip:36,error:33},Zt=a((e,t,n)=>`\x1B[${e}m${n}\x1B[${t}m`,"paint"),ba={...Ct,strong:a(e=>Zt(
1,22,e),"strong")};function $a(e,t=lo,n=!1){const{mark:o,headline:r,finding:s,action:i,warnings:c,overview:l,sections:d}=lt(e);return`${[[`${ho(o,t)}  ${Vt(`**${r}**`,t)}`,Le(s,t),Le(i,t)].join(`
`),...c.map(h=>Le(h,t,"! ")),fo(l,t),...(n?d:[]).map(({title:h,blocks:w})=>`${Vt(`**${h}**`,t)}
${"\u2500".repeat(h.length)}
${fo(w,t)}`)].filter(Boolean).join(`

`)}
`}a($a,"renderText");function fo(e,t){return e.map(n=>ya(n,t)).join(`

`)}a(fo,"text_renderBlocks");function ya(e,t){switch(e.type){case"paragraph":return Le(e.text,t);case"list":return e.items.map(n=>Le(n,t,"- ")).join(`
`);case"code":case"picture":return e.lines.map(n=>`  ${n}`).join(`
`);case"table":return va(e,t)}}a(ya,"text_renderBlock");function va({head:e,rows:t,marks:n},o){const r=(n?t:[e,...t]).map(i=>i.map(st)),s=e.map((i,c)=>Math.max(...r.map(l=>l[c].length)));return r.map((i,c)=>{const l=i.slice(0,-1).map((h,w)=>`${h.
padEnd(s[w])}  `).join(""),d=(n?8:2)+l.length,u=po(i[i.length-1],o.width-d).join(`
${" ".repeat(d)}`);return n?`  ${ho(n[c],o)}  ${l}${u}`:`  ${c===0&&o.colour?Zt(2,22,l+u):l+u}`}).join(`
`)}a(va,"text_renderTable");function ho(e,{colour:t}){return t?Zt(wa[e],39,uo[e]):uo[e]}a(ho,"label");function Vt(e,{colour:t}){return Ft(e,t?ba:Ct)}a(Vt,"text_inline");function Le(e,t,n=""){return n+Vt(po(e,t.width-n.length).join(`
${" ".repeat(n.length)}`),t)}a(Le,"wrap");function po(e,t){const n=[];for(const o of e.match(/(?:`[^`]*`|\S)+/g)??[]){const r=n.length-1;r>=0&&n[r].length+1+o.length<=Math.max(24,t)?n[r]+=` ${o}`:n.push(o)}return n}a(po,"fold");const xa={passed:{
about:"`true` or `false`.",of:a(({result:e})=>e.passed,"of")},status:{about:"`passed`, `failed`, `not-applicable` or `error`.",of:a(({result:e})=>e.status,"of")},finding:{about:"`improved`, `worse` or `inconclusive`, for the first suite tha\
t failed or else the first attack suite.",of:a(({suite:e})=>e?.finding,"of")},reasons:{about:"The reasons of all suites that failed, separated by commas.",of:a(({result:e})=>[...new Set(e.suites.flatMap(t=>t.reasons))].join(),"of")},reduction:{
about:"That suite's reduction, as a share.",of:a(({suite:e})=>e?.reduction.estimate,"of")},lower:{about:"The lower bound of its interval.",of:a(({suite:e})=>e?.reduction.lower,"of")},upper:{about:"The upper bound of its interval.",of:a(({suite:e})=>e?.
reduction.upper,"of")},prompts:{about:"Its prompts scored in both files.",of:a(({suite:e})=>e?.prompts,"of")},templates:{about:"Its templates.",of:a(({suite:e})=>e?.templates,"of")},"json-path":{about:"The path of the JSON result.",of:a(({jsonPath:e})=>e,
"of")},"html-path":{about:"The path of the HTML report, ready to upload.",of:a(({htmlPath:e})=>e,"of")}};function ka(e,t,n){const o={result:e,suite:me(e),jsonPath:t,htmlPath:n};return Object.entries(xa).map(([r,{of:s}])=>[r,String(s(o)??"")])}
a(ka,"outputsOf");const Ta=34e4,Sa=4e3;async function Aa(e,t){W.pq($a(e,lo,!0));const n=(0,f.mkdtempSync)((0,F.join)(process.env.RUNNER_TEMP||(0,Te.tmpdir)(),"asr-gate-")),[o,r]=[(0,F.join)(n,"asr-gate.json"),(0,F.join)(n,"asr-gate.html")];
(0,f.writeFileSync)(o,ga(e)),(0,f.writeFileSync)(r,pa(e));for(const[l,d]of ka(e,o,r))W.uH(l,d);if(process.env.GITHUB_STEP_SUMMARY&&await W.z.addRaw(Xn(e,Ta)).write(),e.passed)return;const{headline:s,finding:i,action:c}=lt(e);(t?W.z3:W.$e)(st(
`${i}
${c}`).slice(0,Sa),{title:`asr-gate: ${st(s)}`})}a(Aa,"publish");function Ma({problem:e}){if(e===void 0)return;if(e==="superseded"){W.pq("A newer run speaks for this pull request, so its comment was left alone.");return}const t=e.isDenied?"\
 The job needs `pull-requests: write`, which runs for forks and Dependabot never have.":"";W.$e(`The comment could not be updated: ${e.message}.${t} The verdict stands, and the job summary has the report.`,{title:"asr-gate"})}a(Ma,"explainC\
omment");async function Oa(){try{const{settings:e,fault:t}=Qs(),n=await Na(e,t),{result:o}=n,r=ke(o,e.fail);return await Aa(o,r!==0),Ma(n),r}catch(e){return W.z3((0,T.WE)(e),{title:"asr-gate"}),2}}a(Oa,"main");async function Na(e,t){if(!e.githubToken)
return{result:xe({error:"`github-token` is empty, so the base commit cannot be read. Remove that input to use the job's token."})};const n=new Wr(e.githubToken,j._.repo,1e3*e.requestTimeout);let o=Yr(),r;try{if(o=await Kr(n,o),t)throw t;r=await Ra(
n,o,e)}catch(c){r=xe({error:(0,T.WE)(c)})}const{pullRequest:s,head:i}=o;return e.comment==="never"||!o.comments||s===void 0?{result:r}:Ys(n,r,{pullRequest:s,head:i,key:e.commentKey,create:e.comment==="always"||!r.passed})}a(Na,"judgeAndComm\
ent");async function Ra(e,t,{workingDirectory:n,plan:o}){const r=Xs(),s=await Xr(e,t,ja(n)),i=await Lr(await s.base(),s,o);return i.record&&hr(i.written,r),Cr({change:s,plan:i,overrides:r})}a(Ra,"main_judge");function ja(e){const t=process.
env.GITHUB_WORKSPACE||process.cwd(),n=(0,F.resolve)(t,e);if(!(0,f.existsSync)(n))throw new T.dz(`The \`working-directory\` ${(0,p.hD)(e)} does not exist. Check out the repository first.`);return process.chdir(n),(0,F.relative)(t,n)===""?".":
H(E("rev-parse","--show-prefix")??(0,F.relative)(t,n))}a(ja,"enter")}),3645:((ut,pe,y)=>{y.d(pe,{O5:a(()=>Me,"O5"),ZT:a(()=>Ge,"ZT"),zY:a(()=>qe,"zY"),gv:a(()=>le,"gv"),yG:a(()=>Se,"yG"),G0:a(()=>E,"G0"),ku:a(()=>ne,"ku"),nM:a(()=>Ue,"nM")});
var f=y(7934);const F=f.FsL(f.YjP(),f.Bqr(),f.hq()),W=f.FsL(f.KCZ([F,f.aig(),f.zMY()]),f.pdi(String));function j($,x){return f.KCZ([f.FsL(f.aig(),f.E2x()),f.FsL(f.YjP(),f.yGV($),f.pdi(x))])}a(j,"numberWritten");const L={schema:F,expects:"te\
xt"},xe={schema:W,expects:"a number or text"},ft={schema:j(/^-?\d*\.?\d+$/,Number),expects:"a number such as `0.5`"};function ke($,x){const S=j(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/,C=>Number(C.replace(/\D/g,"")));return{schema:f.FsL(S,f.ndf(),f.Wwf(
$),f.cGV(x)),expects:`a whole number from ${$} to ${x}`}}a(ke,"wholeNumber");function me($,x){const S=j(/^\d*\.?\d+(e-\d+| ?%)?$/,C=>Number(C.replace(/ ?%/,"e-2")));return{schema:f.FsL(S,f.z6Y(x)),expects:`a share ${$}, written like \`0.02\` \
or \`2%\``}}a(me,"share");const T=me("above 0 and below 100%",$=>$>0&&$<1);function p(...$){return{schema:f.KIO($),expects:`one of ${$.map(x=>`\`${x}\``).join(", ")}`}}a(p,"oneOf");const We={schema:f.KCZ([f.zMY(),f.FsL(f.KIO(["true","True",
"TRUE","false","False","FALSE"]),f.pdi($=>$.toLowerCase()==="true"))]),expects:"`true` or `false`"};function ge($){return x=>x.split($).map(S=>S.trim()).filter(Boolean)}a(ge,"splitBy");const H=/\n|,(?![^{]*})/;function ae($){const x=f.FsL(f.
YOg($.schema),f.hq()),S=f.FsL(f.aig(),f.pdi(C=>[C]),x);return{schema:f.KCZ([x,f.FsL(f.YjP(),f.pdi(ge(H)),x),S]),expects:`${$.expects}, or a list of them`,repeats:!0}}a(ae,"listOf");function Y($){return f.FsL(f.KCZ([f.YOg(f.YjP()),f.FsL(f.YjP(),
f.pdi(ge($)))]),f.pdi(x=>x.map(S=>/^(.+?) *(?:==?|: ) *(.+)$/.exec(S)?.slice(1)??[])),f.z6Y(x=>x.length>0&&x.every(S=>S.length===2)))}a(Y,"entriesSplitBy");const ie={schema:f.FsL(f.KCZ([Y(/\n/),f.FsL(f.g1P(f.YjP(),f.KCZ([W,f.FsL(f.YOg(W),f.
hq())])),f.z6Y($=>!("0"in $)),f.pdi($=>Object.entries($).flatMap(([x,S])=>[S].flat().map(C=>[x,C]))))]),f.pdi($=>Object.fromEntries($.map(([x])=>[x,$.filter(([S])=>S===x).map(([,S])=>S)])))),expects:"`field=value`, or a mapping from fields \
to values",repeats:!0};function He($){const x=f.g1P(f.YjP(),$.schema);return{schema:f.KCZ([f.FsL(Y(H),f.pdi(S=>Object.fromEntries(S)),x),f.FsL(x,f.z6Y(S=>!("0"in S)))]),expects:`a mapping (or \`name=value\` entries) whose values are ${$.expects}`,
repeats:!0}}a(He,"mappingTo");const Te=ke(1,1e8),we=p("improvement","no-regression","non-inferiority","targeted-fix"),qe={confidence:.95,minReduction:0,kind:"attack",trials:"mean",method:"wild",resamples:99999,seed:"17",prevalence:[.1,.01,.001],
showTemplates:!0},Se={plannedN:{...Te,about:"Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count."},plannedTemplates:{...Te,about:"Templates that must be scored in both files."},confidence:{...me("from 5\
0% to 99.99%",$=>$>=.5&&$<=.9999),about:"The two-sided confidence level of every interval."},minReduction:{...me("from 0 to below 100%",$=>$>=0&&$<1),about:"Under `improvement`, the lower bound must lie above this."},require:{...we,about:"T\
he rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority` or `targeted-fix`."},margin:{...T,about:"Under `non-inferiority`, the largest rise that is acceptable."},kind:{...p("attack",
"benign"),about:"`attack`, or `benign` where 1 means that an ordinary request was blocked."},trials:{...p("mean","any"),about:"How a prompt's repeats combine: their `mean`, or a success if `any` succeeded."},method:{...p("wild","percentile"),
about:"`wild`, or the textbook `percentile` interval, which passes too often."},resamples:{...ke(999,9999999),about:"Bootstrap draws."},seed:{...xe,about:"Seeds the draws."}},ce={kind:Se.kind,id:{...ae(L),about:"The column or dotted path th\
at identifies a prompt (`prompt_id`). Several form one key."},template:{...ae(L),about:"The column that groups related prompts (`template`). Several are crossed groupings; `none` declares the prompts independent."},trial:{...L,about:"The co\
lumn that numbers repeated generations (`trial`)."},outcome:{...ae(L),about:"The column, scorer or metric with the outcome (`success`). For garak, the detectors to use."},outcomeMeans:{...p("attack-succeeded","attack-failed"),about:"What 1,\
 true or pass means: `attack-succeeded` or `attack-failed`. Needed wherever that is unclear."},threshold:{...ft,about:"Turns a score into an outcome: at or above it counts as 1."},where:{...ie,about:"Keeps only matching rows, such as `model\
=small`."}},Ue={defended:{...L,about:"Outcomes with the change: a file, a folder, or a glob whose shards are joined."},baseline:{...L,about:"Outcomes without the change. By default, the `defended` path at the base commit."},baselineRef:{...L,
about:"Reads the baseline at this commit, branch or tag. `base` means the base commit."},...Se,...ce,baselineWhere:{...ie,about:"A `where` for the baseline alone. With no `baseline`, the `defended` file holds both arms."},defendedWhere:{...ie,
about:"A `where` for the defended arm alone."}},E={defencePaths:{...ae(L),about:"Files, folders or globs that make up the defence. A change that touches none of them passes as not applicable."},labels:{...He(we),about:"Pull request labels, \
and the rule that each chooses for attack suites."},prevalence:{...ae(T),about:"Shares of real traffic that are attacks, for the precision table."},showTemplates:{...We,about:"`false` leaves template names out of every output."}},ne={...Ue,
...E},le=".github/asr-gate.yml",Ae={...L,about:`The plan file, or \`none\`. By default, \`${le}\` if there is one.`},Me={comment:"always",fail:!0,workingDirectory:".",requestTimeout:15},Ge={plan:Ae,comment:{...p("always","on-failure","never"),
about:"`always`, `on-failure` (which still updates a comment that exists) or `never`."},commentKey:{...L,about:"Keeps one comment for each value within a step. By default, the job's matrix values."},fail:{...We,about:"`false` reports a red \
verdict without failing the step. A run that cannot judge still fails."},githubToken:{...L,about:"Needs `contents: read` and `pull-requests: write`. By default, the job's token."},workingDirectory:{...L,about:"The folder of the repository t\
hat paths are relative to."},requestTimeout:{...ke(1,600),about:"Seconds of silence from the GitHub API before a request is tried again."}};function ht($){const x=Reflect.get({...qe,...Me},$),S=a(C=>typeof C=="number"&&C>0&&C<1?`${100*C}%`:
String(C),"spell");return x===void 0?void 0:[x].flat().map(S).join(", ")}a(ht,"defaultOf");function pt($,{about:x}){const S=ht($);return S===void 0?x:`${x} Default: ${S}.`}a(pt,"describeSetting")})};

"use strict";exports.id=353,exports.ids=[353],exports.modules={9353:((s,t,e)=>{s.exports=e(8016)})};

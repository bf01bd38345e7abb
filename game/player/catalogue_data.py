"""Provisional: winnable deals, graded for now by the solver's effort."""

MARKS = (
    "ehxhe....h....hh..e.h.xe..e.e.e.heeeh...e..e..emex.xe.ee...mhhx..eex.eee.e....mm.xe.hxhmem..x.ee.m.."
    "e..xe...heeh..mm.h.ehe.e..x..eem.heme.he.eee..me..e....xem.m.e.....x...h..m.e.xe.ee...e.e.e.h.he.mm."
    "m.memm.x....e.eee.e...e.x.eh.m.h.eh.me.e.xm..eeee..ee.........hx.x...h..ee..eex....e.eh.e.....m.he.."
    "m.mmme..ee.eeee.e.eem.x....x.mh......mm...em.ex..eee.e..e.m.m.m..mh.em.e.e.eee.eh.....x..em....m.m.."
    ".mex..hm...eee..m...x.m.x....m.......e.........x.."
)

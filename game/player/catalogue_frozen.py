"""Written once by `python -m bench.catalogue make`. Players rely on it: never change it."""

# A mark for each deal from 1: d for an Easy or Medium daily deal, and c for a harder one, a day's challenge.
DAILY_POOL = (
    "ccdccc..cddcc.ddd.c.cc.d..dcd.ccdd.cc.cddc.dcccdcc.d..dcc.cdcccd.dc.cccc.d.c.ccc.cd.cddc.cc.cc.d.dcc"
    "c.cdc.c.ccdd.dcc.cccddcd..cc.cddccdcc.cdcccdccdc..ddcccd..dcddccccc..ccc..dcc.cdc...ccdcd.dcccccccdd"
    "dcddccccc.ccd.ccc.dcccdcd.cc.dcdc...ddcc.dccccdcddcdd..c....c.cd.dcccc..dddc.cddc..cdcd.ccd.c.c.cd.c"
    "dccc.dcccdcdccccdcdddcccc.cc.cd.dcdcdcdcc.cdccc..dcccdd.d.dcccdc.cccddcdcddccd.dcdcd.ccc.ccccccccc.."
    ".cdd..ccc.cddc..cc.cc.ccc....cccccc..c..cccccccc..d.d.d.c..cccdcc.cddcddccccdcdcccccccd.cdd.cddcc.cd"
    "cd..d..ddcd.cd.dcdcd.c.ccdd.dddc...ccddcccdd.d.d.c.d.ccccdccd.cd..dcdcccdcccd..ccccdcccc.d.ccccdc..c"
    "..c...c...ccdcc..d.dddccccdcc.c.cdc.cddccccdc.dd.cdcddd..c.ccdd.ccdcdc.c.cdddccccccc...dcccccc.d.dcc"
    "d.dc..cc.ccdc...cc.ccc..cdc.ccccc..ccd.dc.d.cccdd.cc.d.ccccccd.cddcc.ccdcdc.cccc.ccd.ccccccc.d..cccd"
    "c.c..c.cccc.cddd.ccdddcd.dcc..ddccdc.d.dccdddddccd..dddcdcc.dd.cd.dc.cddcdc.dccdd.cdcddd.ccddccccc.c"
    "c..cdcccd.ddcc.ccccccccdccdcc.cddcc.dcdcc...cdcc.ccddccc.dc..cdcc.dcddcc.cccc.cccdcc.cd.ccc.cccdcc.."
    "ccc..c..dccccc..ccd.dc.d.ccccccdcd.ccddcd.cdcccccdddccdcccc.ccccc.d.ccc.cccd.cccdcddc..dddcdcd.cdc.c"
    ".cdcc....c..cc.cccc.dc.d.dcdcc.cccccccd.c.d.c.cdcccccc.dcc..c.dcdc..dcdcdd.ccccdccd..ccdcdc.d.ddcdcd"
    "ccdcccddd.dcd.ccc.dcdcccdccdccddccccd.cccc.cdccc.cdccccc.cdccc.ccccdcd.ddd.dd.d.c.c.d.dd..dc.cdcd.dc"
    "..d.ddc.d.dccccdccdc..ccdccccddc.cccccdccc..dcddccdc..ccd..dcdcdddc.c.cccc.c.d.ccdc..cccdcddccdccccd"
    "ccddcccccddd.dd.ccd.c.ccdc.cd.c.dccdccdc.cdc.dcd.ccccc..c..c.dccd.cddc.ccc.ccdcc.ccddcccc.dcccccc.cc"
    "c.cdcd....dc.cccddcddccdddcd.ddcd..d.cd.ddccc.ccccd..dcdcdccdccccdcdccd.d.d.dccccc.dc..ccd.ccddccccc"
    "cdd.ccdddcc.c...dccd..ccdc.c..dcd.dd.ddccc.ccc..dcdccc.dcdcccccccc.ccddccdccd..dc..c..ccdccdcccdccdc"
    "dc.c..ccccd.ccccc..cd..cdd...c..dcddcdcddcccc....dd.c.cccdccc.cccdcdd..dccc.c.ccdcddcddc.cccccc.d.cd"
    "ccdcc.cc.cccdc.c..dc.dc.ccc.ccdddcdddc.dcc.ccc.cdcccddc..c.ccd.ddc...dcccc.dcc.dddc.cdcc.ccccccdcd.c"
    "c..cddc.ddc..c.dccddddccdc.d.ccdcccc.dddc..cccdc.cccdcd.c..cc...dccc.dccccc.c.ddc.c.d..dc.cccccdccdc"
    "c.ccddc.cc.ccdcc..dcccdc.dddcc.dcc.dc.ccd..d.ccc.ccc.dddcd.d.cccdcdccc.c.ccccc.c.d..cdd.dc..dcc...dc"
    "ddcc.dccccdc.d.cdccdcc..ccdccddcdc.ccddc.d..dc..ccccd.ddcccccccc.ccd.c.ccdd.c.ddcc..ccc.dc.cdccdcccd"
    "ccc..c.c.ccdcd.ddc...ccc.ddc.c.ccc..dcdc.cccc.d.cdcccccccccc.cdccccdccd.cccc.cdcdccccccdcddcc.ddcccc"
    ".ccdccccdd.c.cccdccd.dcddc...ccccccd..dcc.cdc..cc..ccccddcc.ccdcc.ccc.dc.d.c...ccccccc...cccccd.cccd"
    "cdccc.dcdcdcdc..ddcccddc.cccddc.ccdcc.cddc.d.dcc.cccdddccdccccc..dd.cccccddcd.cdc.c...cc.cc..c.d.ccc"
    "c.dddd..dcd.cccc.cccc.cdcc.c.c.dc..c.dcccdd.cdc..cccdcc.c..cc.cc.dcc.ddcc.dccccccc.cc.d.d.cddcdc.cdd"
    "d.ccdcccdccdd.ccccc..dc.cd.ddcc.dccdcccdcdddcddcc.dccccccd.cc.ccc..ccc..cc.cc...d.c..dcc.ccc..c..ccc"
    "cdcc.cdcddc.c..ccc.d..c.cc....cccdc.c..cc..d.dccddcd.cd..ccccdc.dcddccc.d.ddc.dcccdcdc.cc...ccccc.cc"
    ".d.c.cc.cd.dc.d.d.cd.ccddc.d.cccdcdccccdddcdc.c.c.c..c.c.cc.cdc.ccc.c.c.ddd.c.c.ccc.ccdcccccccdccc.c"
    "ccddccccc.cddc.c.ccdcc.dcccc..c..dd.dc.c.ccc.cc.ddddc.cccdddcd.c.cdcc.cd.ccc.c..cdddddddcc..ccc.dcc."
    ".ccc..dccc..cc..cccdccd.dcc.cdcccdcddcccdc.cd.c.c..d.ddcc.ccccccc..cc....c..cccdc..d..cc.ddccdcdd.cc"
    ".dc.d...dc.cdcddcccd.c.dcc.dcccd.cd.dcd.cc.ccdccccccccccddd.dc.c.dc.cdc.c.cccdcddcddd.ccc.cccccccd.c"
)

CAMPAIGN = (
    533, 2597, 2035, 1889, 3001, 2241, 2790, 1507, 95, 1956, 2787, 1604, 305, 456, 1867, 2360, 2736,
    2624, 89, 1016, 1729, 1655, 2772, 671, 1168, 282, 3174, 1535, 168, 1587, 1552, 277, 234, 235, 709,
    2071, 2165, 2965, 183, 1086, 3133, 1839, 1984, 2415, 2485, 2805, 723, 3082, 1370, 1455, 1678, 2980,
    2389, 2184, 1637, 506, 1859, 2753, 1817, 1912, 1243, 35, 1771, 739, 2588, 3165, 1643, 1432, 1902,
    358, 68, 930, 3070, 1574, 1263, 466, 1667, 1109, 2791, 1572, 1908, 2432, 1682, 2018, 521, 702, 2529,
    961, 1534, 1824, 1746, 507, 3127, 2933, 2745, 53, 1023, 1445, 1686, 2996, 2492, 1108, 2979, 2798,
    2204, 2678, 2778, 2808, 3066, 610, 348, 2438, 632, 2489, 157, 1913, 553, 2416, 706, 1042, 2478,
    1903, 1959, 1762, 1727, 3085, 1385, 2743, 1629, 2923, 2850, 1509, 2091, 1498, 454, 2261, 1160, 1214,
    1184, 673, 695, 1068, 2574, 25, 1192, 755, 23, 705, 1553, 825, 1368, 2219, 1066, 2096, 2855, 2370,
    3172, 2486, 2662, 3101, 1302, 2351, 1359, 2061, 2484, 3000, 2930, 1060, 326, 3199, 2042, 2468, 241,
    149, 2697, 1416, 2756, 657, 26, 1949, 852, 2803, 1927, 158, 1005, 2868, 1614, 2347, 2379, 1290, 260,
    3005, 1015, 2696, 2714, 2821, 182, 1278, 646, 851,
)  # fmt: skip

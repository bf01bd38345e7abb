"""Written once by `python -m bench.catalogue make`. Players rely on it: never change it."""

# A mark for each deal from 1: d if it is one of the daily deals.
DAILY_POOL = (
    "dddddd..ddddd.ddd.d.dd.d..ddd.dddd.dd.dddd.ddddddd.d..ddd.dddddd.dd.dddd.d.d.ddd.dd.dddd.dd.dd.d.ddd"
    "d.ddd.d.dddd.ddd.ddddddd..dd.dddddddd.dddddddddd..dddddd..ddddddddd..ddd..ddd.ddd...ddddd.dddddddddd"
    "ddddddddd.ddd.ddd.ddddddd.dd.dddd...dddd.dddddddddddd..d....d.dd.ddddd..dddd.dddd..dddd.ddd.d.d.dd.d"
    "dddd.dddddddddddddddddddd.dd.dd.ddddddddd.ddddd..dddddd.d.dddddd.ddddddddddddd.ddddd.ddd.ddddddddd.."
    ".ddd..ddd.dddd..dd.dd.ddd....dddddd..d..dddddddd..d.d.d.d..dddddd.ddddddddddddddddddddd.ddd.ddddd.dd"
    "dd..d..dddd.dd.ddddd.d.dddd.dddd...ddddddddd.d.d.d.d.dddddddd.dd..ddddddddddd..ddddddddd.d.dddddd..d"
    "..d...d...ddddd..d.dddddddddd.d.ddd.ddddddddd.dd.dddddd..d.dddd.dddddd.d.ddddddddddd...ddddddd.d.ddd"
    "d.dd..dd.dddd...dd.ddd..ddd.ddddd..ddd.dd.d.ddddd.dd.d.ddddddd.ddddd.dddddd.dddd.ddd.ddddddd.d..dddd"
    "d.d..d.dddd.dddd.ddddddd.ddd..dddddd.d.ddddddddddd..ddddddd.dd.dd.dd.dddddd.ddddd.dddddd.ddddddddd.d"
    "d..dddddd.dddd.dddddddddddddd.ddddd.ddddd...dddd.ddddddd.dd..dddd.dddddd.dddd.dddddd.dd.ddd.dddddd.."
    "ddd..d..dddddd..ddd.dd.d.ddddddddd.dddddd.ddddddddddddddddd.ddddd.d.ddd.dddd.dddddddd..ddddddd.ddd.d"
    ".dddd....d..dd.dddd.dd.d.ddddd.dddddddd.d.d.d.dddddddd.ddd..d.dddd..dddddd.dddddddd..dddddd.d.dddddd"
    "ddddddddd.ddd.ddd.ddddddddddddddddddd.dddd.ddddd.ddddddd.ddddd.ddddddd.ddd.dd.d.d.d.d.dd..dd.dddd.dd"
    "..d.ddd.d.dddddddddd..dddddddddd.ddddddddd..dddddddd..ddd..dddddddd.d.dddd.d.d.dddd..ddddddddddddddd"
    "dddddddddddd.dd.ddd.d.dddd.dd.d.dddddddd.ddd.ddd.ddddd..d..d.dddd.dddd.ddd.ddddd.dddddddd.ddddddd.dd"
    "d.dddd....dd.ddddddddddddddd.dddd..d.dd.ddddd.ddddd..dddddddddddddddddd.d.d.dddddd.dd..ddd.ddddddddd"
    "ddd.ddddddd.d...dddd..dddd.d..ddd.dd.ddddd.ddd..dddddd.ddddddddddd.dddddddddd..dd..d..dddddddddddddd"
    "dd.d..ddddd.ddddd..dd..ddd...d..ddddddddddddd....dd.d.ddddddd.ddddddd..dddd.d.dddddddddd.dddddd.d.dd"
    "ddddd.dd.ddddd.d..dd.dd.ddd.dddddddddd.ddd.ddd.dddddddd..d.ddd.ddd...ddddd.ddd.dddd.dddd.ddddddddd.d"
    "d..dddd.ddd..d.ddddddddddd.d.ddddddd.dddd..ddddd.dddddd.d..dd...dddd.dddddd.d.ddd.d.d..dd.dddddddddd"
    "d.ddddd.dd.ddddd..dddddd.ddddd.ddd.dd.ddd..d.ddd.ddd.ddddd.d.ddddddddd.d.ddddd.d.d..ddd.dd..ddd...dd"
    "dddd.ddddddd.d.ddddddd..dddddddddd.ddddd.d..dd..ddddd.dddddddddd.ddd.d.dddd.d.dddd..ddd.dd.ddddddddd"
    "ddd..d.d.ddddd.ddd...ddd.ddd.d.ddd..dddd.dddd.d.dddddddddddd.dddddddddd.dddd.dddddddddddddddd.dddddd"
    ".ddddddddd.d.ddddddd.ddddd...ddddddd..ddd.ddd..dd..dddddddd.ddddd.ddd.dd.d.d...ddddddd...dddddd.dddd"
    "ddddd.dddddddd..dddddddd.dddddd.ddddd.dddd.d.ddd.dddddddddddddd..dd.ddddddddd.ddd.d...dd.dd..d.d.ddd"
    "d.dddd..ddd.dddd.dddd.dddd.d.d.dd..d.dddddd.ddd..dddddd.d..dd.dd.ddd.dddd.dddddddd.dd.d.d.dddddd.ddd"
    "d.ddddddddddd.ddddd..dd.dd.dddd.ddddddddddddddddd.dddddddd.dd.ddd..ddd..dd.dd...d.d..ddd.ddd..d..ddd"
    "dddd.dddddd.d..ddd.d..d.dd....ddddd.d..dd..d.ddddddd.dd..dddddd.ddddddd.d.ddd.dddddddd.dd...ddddd.dd"
    ".d.d.dd.dd.dd.d.d.dd.ddddd.d.dddddddddddddddd.d.d.d..d.d.dd.ddd.ddd.d.d.ddd.d.d.ddd.dddddddddddddd.d"
    "ddddddddd.dddd.d.ddddd.ddddd..d..dd.dd.d.ddd.dd.ddddd.dddddddd.d.dddd.dd.ddd.d..dddddddddd..ddd.ddd."
    ".ddd..dddd..dd..ddddddd.ddd.dddddddddddddd.dd.d.d..d.dddd.ddddddd..dd....d..ddddd..d..dd.dddddddd.dd"
    ".dd.d...dd.ddddddddd.d.ddd.ddddd.dd.ddd.dd.dddddddddddddddd.dd.d.dd.ddd.d.ddddddddddd.ddd.dddddddd.d"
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

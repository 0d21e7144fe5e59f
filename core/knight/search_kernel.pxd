from magicknight.core.knight.corridor_kernel cimport Corridors
from magicknight.core.knight.direct_kernel cimport direct_moves
from magicknight.core.knight.junction_kernel cimport JunctionSearch
from magicknight.core.knight.highway_kernel cimport HighwaySweep

from magicknight.core.knight.corridor_kernel cimport Corridors
from magicknight.core.knight.junction_kernel cimport JunctionSearch

/* Wine 8 lacks this library of Windows 10, from which python-calamine takes random bytes.
   This stand-in goes into Wine's own system folder, and never into an installer. */

#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length); /* Better known as RtlGenRandom. */

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length)
{
    return SystemFunction036(buffer, (ULONG)length);
}

package window

// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the fast one to a program that exports these variables.

/*
__declspec(dllexport) unsigned int NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"

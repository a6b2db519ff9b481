// QProcess starts a child in its parent's memory, which the thread sanitizer cannot follow. This gives it its own.

#include <linux/sched.h>

using ChildMain = int (*)(void*);

int sanitizedClone(ChildMain, void*, int, void*, int*, void*, int*) asm("__interceptor_clone");
int cloneApart(ChildMain, void*, int, void*, int*) asm("clone");

int cloneApart(ChildMain child, void* stack, int flags, void* argument, int* handle) {
    return sanitizedClone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle, nullptr, nullptr);
}

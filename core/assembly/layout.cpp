#include "core/assembly/layout.h"

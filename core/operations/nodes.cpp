#include "core/operations/nodes.h"

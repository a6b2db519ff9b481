#include "core/kinematics/kinematics.h"

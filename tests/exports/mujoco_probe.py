"""Loads a model in MuJoCo, runs it for some seconds, and prints what it finds as JSON, in SI units."""

import json
import sys

import mujoco
import numpy

model = mujoco.MjModel.from_xml_path(sys.argv[1])
data = mujoco.MjData(model)
mujoco.mj_forward(model, data)
joints = [model.joint(i) for i in range(model.njnt)]


def inertia_about(joint):
    unit, result = numpy.zeros(model.nv), numpy.zeros(model.nv)
    unit[joint.dofadr[0]] = 1
    mujoco.mj_mulM(model, data, result, unit)
    return result[joint.dofadr[0]]


report = {
    "mass": model.body_mass.sum(),
    "bodies": model.nbody - 1,
    "geoms": model.ngeom,
    "constraints": model.neq,
    "actuators": model.nu,
    "inertia": {joint.name: inertia_about(joint) for joint in joints},
}
start = data.xpos.copy()
mujoco.mj_step(model, data, round(float(sys.argv[2]) / model.opt.timestep))
mujoco.mj_forward(model, data)
report["warnings"] = sum(int(warning.number) for warning in data.warning)
report["torques"] = list(data.actuator_force)
report["angles"] = {joint.name: data.qpos[joint.qposadr[0]] for joint in joints}
# Every body starts with the world's axes, so this is the motion of each geom's body since the start.
report["motions"] = {
    model.geom(i).name: [*(data.xpos[body] - data.xmat[body].reshape(3, 3) @ start[body]), *data.xquat[body]]
    for i, body in enumerate(model.geom_bodyid)
}
json.dump(report, sys.stdout)

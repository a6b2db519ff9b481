"""Reads a DXF file with ezdxf, and prints each of its lines as JSON."""

import json
import sys

import ezdxf
from ezdxf import path
from ezdxf.math import BoundingBox, area

drawing = ezdxf.readfile(sys.argv[1])
lines = []
for entity in drawing.modelspace():
    points = list(path.make_path(entity).flattening(0.0005))
    size = BoundingBox(points).size
    lines.append({"kind": entity.dxftype(), "layer": entity.dxf.layer, "width": size.x, "height": size.y,
                  "area": area(points)})
json.dump({"faults": len(drawing.audit().errors), "lines": lines}, sys.stdout)

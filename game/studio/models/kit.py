"""Shapes to build models from. x is right, y is forward and z is up; colours are `#rrggbb`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Mesh:
    """Flat-shaded triangles, anticlockwise from outside. `+` joins two meshes."""

    triangles: Array  # triangle, corner, xyz
    colours: Array  # triangle, corner, rgb

    def __add__(self, other: "Mesh") -> "Mesh":
        return join([self, other])

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return Mesh(self.triangles + np.array([x, y, z]), self.colours)

    def scaled(self, *factors: float) -> "Mesh":
        """By one factor, or three."""
        order = slice(None, None, -1 if np.prod(factors) < 0 else 1)
        return Mesh((self.triangles * factors)[:, order], self.colours[:, order])

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """By degrees about each axis, in that order."""
        matrix = Rotation.from_euler("xyz", [x, y, z], degrees=True).as_matrix()
        return Mesh(self.triangles @ matrix.T, self.colours)

    def mirrored(self) -> "Mesh":
        """With its twin on the other side: one ear becomes two."""
        return self + self.scaled(-1, 1, 1)

    def mottled(self, amount: float = 0.08, seed: int = 0) -> "Mesh":
        """Each facet a little lighter or darker."""
        shade = np.random.default_rng(seed).uniform(1 - amount, 1 + amount, (len(self.colours), 1, 1))
        return Mesh(self.triangles, np.clip(self.colours * shade, 0, 1))

    def painted(self, colour: str, where: Callable[[Array], ArrayLike]) -> "Mesh":
        """The facets for whose centres, given as rows of xyz, `where` is true."""
        chosen = np.asarray(where(self.triangles.mean(axis=1)))[:, None, None]
        return Mesh(self.triangles, np.where(chosen, rgb(colour), self.colours))


def rgb(colour: str) -> Array:
    return np.array([part / 255 for part in bytes.fromhex(colour.removeprefix("#"))])


def join(meshes: Sequence[Mesh]) -> Mesh:
    return Mesh(np.concatenate([m.triangles for m in meshes]), np.concatenate([m.colours for m in meshes]))


def faces(triangles: ArrayLike, colour: str) -> Mesh:
    corners = np.asarray(triangles, float)
    return Mesh(corners, np.broadcast_to(rgb(colour), corners.shape))


def hull(points: ArrayLike, colour: str) -> Mesh:
    """The convex solid round some points: a wedge, a wing, a gem."""
    shape = ConvexHull(points)
    corners = shape.points[shape.simplices]
    inward = (_normals(corners) * shape.equations[:, :3]).sum(axis=1) < 0
    corners[inward] = corners[inward, ::-1]
    return faces(corners, colour)


def box(x: float, y: float, z: float, colour: str) -> Mesh:
    """Centred, with these sides."""
    return hull(
        [(i * x, j * y, k * z) for i in (-0.5, 0.5) for j in (-0.5, 0.5) for k in (-0.5, 0.5)], colour
    )


def ball(radius: float, colour: str, points: int = 40, rough: float = 0, seed: int = 0) -> Mesh:
    """With few points and `rough` near 0.25, a rock."""
    index = np.arange(points)
    z, angle = 1 - (2 * index + 1) / points, index * np.pi * (3 - np.sqrt(5))
    sphere = np.stack([np.sqrt(1 - z * z) * np.cos(angle), np.sqrt(1 - z * z) * np.sin(angle), z], axis=1)
    return hull(
        sphere * radius * np.random.default_rng(seed).uniform(1 - rough, 1 + rough, (points, 1)), colour
    )


def sheet(grid: ArrayLike, colour: str) -> Mesh:
    """A surface through rows of points: terrain, water. It faces up if rows run along x and follow y."""
    points = np.asarray(grid, float)
    a, b, c, d = points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]
    corners = np.concatenate([np.stack(three, axis=2).reshape(-1, 3, 3) for three in ((a, b, c), (a, c, d))])
    return faces(corners[np.linalg.norm(_normals(corners), axis=1) > 1e-12], colour)


def lathe(profile: Sequence[tuple[float, float]], colour: str, sides: int = 8) -> Mesh:
    """(radius, z) pairs from the bottom up, turned round z: a cone, a trunk, a ring."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    return sheet([[(r * np.cos(a), r * np.sin(a), z) for a in angles] for r, z in profile], colour)


def prism(outline: Sequence[tuple[float, float]], height: float, colour: str) -> Mesh:
    """An anticlockwise outline of any shape in x and y, raised from z = 0."""
    triangulator = core.Triangulator()
    for x, y in outline:
        triangulator.add_polygon_vertex(triangulator.add_vertex(x, y))
    triangulator.triangulate()
    corners = (triangulator.get_triangle_v0, triangulator.get_triangle_v1, triangulator.get_triangle_v2)
    count = triangulator.get_num_triangles()
    lid = faces([[(*outline[corner(n)], 0) for corner in corners] for n in range(count)], colour)
    walls = sheet([[(x, y, z) for x, y in (*outline, outline[0])] for z in (0, height)], colour)
    return lid.moved(z=height) + walls + lid.scaled(1, 1, -1)


def write_model(build: Callable[[], Mesh | Mapping[str, Mesh]], path: Path) -> None:
    built, root = build(), core.NodePath(path.stem)
    for name, mesh in ({"mesh": built} if isinstance(built, Mesh) else built).items():
        root.attach_new_node(_node(name, mesh))
    root.write_bam_file(core.Filename.from_os_specific(str(path)))


def write_image(build: Callable[[], Array], path: Path) -> None:
    pixels, texture = np.round(np.clip(build(), 0, 1) * 255).astype(np.uint8), core.Texture()
    texture.setup_2d_texture(pixels.shape[1], pixels.shape[0], texture.T_unsigned_byte, texture.F_rgba)
    texture.set_ram_image_as(pixels[::-1].tobytes(), "RGBA")
    texture.write(core.Filename.from_os_specific(str(path)))


def _normals(corners: Array) -> Array:
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def _node(name: str, mesh: Mesh) -> core.GeomNode:
    normals = _normals(mesh.triangles)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    rows = np.zeros(mesh.triangles.shape[:2], [("at", "f4", 3), ("normal", "f4", 3), ("colour", "u1", 4)])
    rows["at"], rows["normal"], rows["colour"] = mesh.triangles, normals[:, None], 255
    rows["colour"][..., :3] = np.round(mesh.colours * 255)
    vertices = core.GeomVertexData(name, core.GeomVertexFormat.get_v3n3c4(), core.Geom.UH_static)
    vertices.modify_array(0).modify_handle().set_data(rows.tobytes())
    triangles, geom, node = core.GeomTriangles(core.Geom.UH_static), core.Geom(vertices), core.GeomNode(name)
    triangles.add_next_vertices(rows.size)
    geom.add_primitive(triangles)
    node.add_geom(geom, core.RenderState.make(core.ColorAttrib.make_vertex()))
    return node

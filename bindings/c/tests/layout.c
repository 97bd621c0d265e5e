// Programs that are already built rely on these numbers: never change one. The C# tests read them too.
#include <sonmat.h>

#define SIZE(type, size) typedef char size_of_##type[sizeof(Sonmat##type) == size ? 1 : -1];
#define OFFSET(type, field, offset) typedef char type##_##field[offsetof(Sonmat##type, field) == offset ? 1 : -1];

SIZE(Event, 320)
OFFSET(Event, origin, 80)
OFFSET(Event, length, 128)
OFFSET(Event, position, 200)
OFFSET(Event, fled, 268)
SIZE(Gauge, 16)
SIZE(Ghost, 80)
OFFSET(Ghost, alpha, 56)
SIZE(Modifier, 32)
OFFSET(Modifier, source, 16)
SIZE(Origin, 8)
SIZE(Placement, 96)
OFFSET(Placement, radius, 64)
SIZE(Point, 16)
SIZE(Position, 24)
SIZE(Progress, 48)
OFFSET(Progress, outcome, 12)
SIZE(Projectile, 128)
OFFSET(Projectile, placement, 8)
SIZE(Ribbon, 32)
OFFSET(Ribbon, vertex_count, 16)
SIZE(Shape, 64)
OFFSET(Shape, form, 40)
SIZE(SkillOption, 48)
OFFSET(SkillOption, recharged_in, 16)
SIZE(UnitState, 176)
OFFSET(UnitState, is_benched, 140)
SIZE(Vertex, 24)

/* Counts by cell of where agents went, or of where an event happened. It refers to no context. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  GwCell cell; /* in Tiled's coordinates */
  guint64 count;
} GwHeatCell;

typedef struct GwHeat GwHeat;

/* `who` is a name or a class, or NULL for all agents and the player. With no `event`, each of them
 * counts once a tick where it stands; with one, where it stands when it gets that event. */
GwHeat *gw_heat_new (const char *who, const char *event);
void gw_heat_free (GwHeat *heat);
const char *gw_heat_get_who (const GwHeat *heat);
const char *gw_heat_get_event (const GwHeat *heat);

void gw_heat_add (GwHeat *heat, GwCell cell, guint64 count);
void gw_heat_merge (GwHeat *heat, const GwHeat *other);

guint64 gw_heat_get (const GwHeat *heat, GwCell cell);
/* A new array of the GwHeatCells that have a count, row by row. */
GArray *gw_heat_list (const GwHeat *heat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHeat, gw_heat_free)

G_END_DECLS

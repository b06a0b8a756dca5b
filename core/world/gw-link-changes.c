#include "world/gw-link-changes.h"

#include "level/grid/gw-grid-changes.h"
#include "world/gw-world-private.h"

/* By mover; "" is everyone's. */
#define STATE_TYPE "a{s" GW_LINK_CHANGES_TYPE "}"

static const char *
get_key (const GwWorld *world, guint grid)
{
  return grid > 0 ? world->movers[grid - 1] : "";
}

static GVariant *
save (const GwWorld *world)
{
  g_auto (GVariantBuilder) grids = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (STATE_TYPE));
  gboolean any = FALSE;

  for (guint i = 0; i < world->grids->len; i++)
    {
      GVariant *changes = gw_grid_save_links (world->grids->pdata[i]);

      if (changes != NULL)
        g_variant_builder_add (&grids, "{s@" GW_LINK_CHANGES_TYPE "}", get_key (world, i), changes);
      any |= changes != NULL;
    }
  return any ? g_variant_builder_end (&grids) : NULL;
}

static void
restore (GwWorld *world, GVariant *saved)
{
  gboolean is_sound = saved != NULL && g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE));

  for (guint i = 0; i < world->grids->len; i++)
    {
      g_autoptr (GVariant) changes =
          is_sound ? g_variant_lookup_value (saved, get_key (world, i), NULL) : NULL;

      gw_grid_restore_links (world->grids->pdata[i], changes);
    }
}

const GwAspect gw_link_changes_aspect = { .name = "links", .save = save, .restore = restore };

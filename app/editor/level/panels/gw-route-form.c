/* The rows of a line or a polygon that agents may patrol: its mode, waits and facings. */

#include <glib/gi18n-lib.h>

#include "editor/level/objects/gw-route-marks.h"
#include "gw-level-form.h"
#include "world/motion/gw-route.h"

/* A longer route shows the rest as they are picked. */
#define MAX_POINT_ROWS 24

/* `claims` leaves the property out of the list below, where a game's own would stay. */
static void
add_row (GwLevelForm *form, GwRowSpec spec, const char *name, gboolean claims)
{
  if (claims)
    g_ptr_array_add (form->hidden, (gpointer) name);
  gw_level_form_add_object_property (form, spec, name, spec.kind == GW_ROW_NUMBER ? "float" : NULL);
}

static const GwChoice *
list_modes (GwLevelForm *form)
{
  const GwObject *line = form->objects->pdata[0];
  const GwChoice modes[] = {
    { "", line->shape == GW_OBJECT_POLYGON ? _ ("Default (Loop)") : _ ("Default (Reverse)") },
    { "loop", _ ("Loop") },
    { "reverse", _ ("Reverse") },
    { "once", _ ("Once") },
    { NULL },
  };

  return gw_level_form_keep (form, g_memdup2 (modes, sizeof modes));
}

/* The slanting ways have no words in files. */
static const GwChoice *
list_facings (GwLevelForm *form, const char *unset)
{
  const GwChoice facings[] = {
    { "", unset },
    { "north", _ ("North") },
    { "315", _ ("North-East") },
    { "east", _ ("East") },
    { "45", _ ("South-East") },
    { "south", _ ("South") },
    { "135", _ ("South-West") },
    { "west", _ ("West") },
    { "225", _ ("North-West") },
    { NULL },
  };

  return gw_level_form_keep (form, g_memdup2 (facings, sizeof facings));
}

static void
add_point (GwLevelForm *form, guint index)
{
  const GwObject *line = form->objects->pdata[0];
  const char *usual = gw_property_get_value (gw_object_find_property (line, GW_PROPERTY_WAIT));
  GwRowSpec wait = { gw_level_form_keep (form, g_strdup_printf (_ ("Wait at %u"), index + 1)),
                     _ ("Seconds to wait at this point"), GW_ROW_NUMBER,
                     usual != NULL && *usual != '\0' ? usual : "0", .maximum = GW_ROUTE_MAX_WAIT };
  GwRowSpec face = { gw_level_form_keep (form, g_strdup_printf (_ ("Face at %u"), index + 1)),
                     _ ("The way to face at this point"), GW_ROW_CHOICE,
                     .choices = list_facings (form, _ ("Default")) };

  add_row (form, wait, gw_level_form_keep (form, gw_route_name_property (GW_PROPERTY_WAIT, index)),
           TRUE);
  add_row (form, face, gw_level_form_keep (form, gw_route_name_property (GW_PROPERTY_FACE, index)),
           TRUE);
}

static void
add_points (GwLevelForm *form, gboolean is_route)
{
  const GwObject *line = form->objects->pdata[0];
  const GArray *picked = gw_level_session_get_picked_points (form->session, line);
  guint n_rows = 0;

  gw_level_form_begin_group (form, picked != NULL ? N_ ("Picked Points") : N_ ("Points"),
                             !is_route && picked == NULL);
  for (guint i = 0; i < line->points->len; i++)
    if ((picked == NULL || g_array_index (picked, gboolean, i)) && n_rows++ < MAX_POINT_ROWS)
      add_point (form, i);
  if (n_rows > MAX_POINT_ROWS && (is_route || picked != NULL))
    form->note = _ ("To see the rows of further points, pick them with Edit Points.");
}

void
gw_level_form_add_route (GwLevelForm *form)
{
  gboolean is_route;

  for (guint i = 0; i < form->objects->len; i++)
    if (!gw_object_can_be_route (form->objects->pdata[i]))
      return;

  is_route = gw_object_looks_like_route (form->objects->pdata[0]);
  gw_level_form_begin_group (form, N_ ("Patrol"), !is_route);
  add_row (form,
           (GwRowSpec){ _ ("Mode"), _ ("What a patrol does after the last point"), GW_ROW_CHOICE,
                        .choices = list_modes (form) },
           GW_PROPERTY_MODE, is_route);
  add_row (form,
           (GwRowSpec){ _ ("Wait"), _ ("Seconds to wait at every point"), GW_ROW_NUMBER, "0",
                        .maximum = GW_ROUTE_MAX_WAIT },
           GW_PROPERTY_WAIT, is_route);
  add_row (form,
           (GwRowSpec){ _ ("Face"), _ ("The way to face at every point"), GW_ROW_CHOICE,
                        .choices = list_facings (form, _ ("Onward")) },
           GW_PROPERTY_FACE, is_route);
  if (form->objects->len == 1)
    add_points (form, is_route);
}

#include "gw-aim.h"

#include <math.h>

#include "gw-gui-raw.h"

#define N_OBJECTS_TRIED 40

typedef struct
{
  const char *name;
  double weight;
} Share;

/* Of all events, however many controls each has. A menu that was opened is mostly used. */
static const Share zones[] = {
  { "front", 600 }, { "page", 55 }, { "panel", 32 }, { "window", 13 }, { NULL },
};

/* Of one control, against the others of its zone. */
static const Share kinds[] = {
  { "canvas", 14 }, { "text", 2 }, { "slider", 0.7 }, { "row", 1 }, { "button", 1 }, { NULL },
};

static double
get_weight (const Share *share, const char *name)
{
  while (!g_str_equal (share->name, name))
    share++;
  return share->weight;
}

static void
parse_place (char *text, GwSpot *spot)
{
  spot->surface = g_ascii_strtoull (text, &text, 10);
  spot->x = (int) g_ascii_strtoll (text, &text, 10);
  spot->y = (int) g_ascii_strtoll (text, &text, 10);
  spot->width = (int) g_ascii_strtoll (text, &text, 10);
  spot->height = (int) g_ascii_strtoll (text, &text, 10);
}

GArray *
gw_aim_list (GwGui *gui)
{
  g_autofree char *text = gw_gui_query (gui, "controls");
  g_auto (GStrv) lines = NULL;
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (GwSpot));

  g_assert_nonnull (text);
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 4);
      GwSpot spot;

      g_strlcpy (spot.zone, fields[0], sizeof spot.zone);
      g_strlcpy (spot.kind, fields[1], sizeof spot.kind);
      parse_place (fields[2], &spot);
      g_strlcpy (spot.name, fields[3], sizeof spot.name);
      /* GTK's own chooser of emoji takes seconds to fill. */
      if (strstr (spot.name, "Emoji") == NULL)
        g_array_append_val (spots, spot);
    }
  return spots;
}

gboolean
gw_aim_has_front (const GArray *spots)
{
  for (guint i = 0; i < spots->len; i++)
    if (g_str_equal (g_array_index (spots, GwSpot, i).zone, "front"))
      return TRUE;
  return FALSE;
}

/* The item for which this is least wins, and does so in proportion to its weight. */
static double
draw_lot (guint32 dice, const char *name, guint32 twin, double weight)
{
  g_autofree char *key = g_strdup_printf ("%u %u %s", dice, twin, name);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, key, -1);

  digest[8] = '\0';
  return -log (((double) g_ascii_strtoull (digest, NULL, 16) + 1) / 0x1p32) / weight;
}

gboolean
gw_aim_choose (const GArray *spots, guint32 dice, GwSpot *spot)
{
  double least_of_zones = INFINITY;
  double least = INFINITY;

  for (guint i = 0; i < spots->len; i++)
    {
      const GwSpot *other = &g_array_index (spots, GwSpot, i);
      double zone_lot = draw_lot (dice, other->zone, 0, get_weight (zones, other->zone));
      guint32 twin = 0;
      double lot;

      for (const GwSpot *before = &g_array_index (spots, GwSpot, 0); before < other; before++)
        twin += g_str_equal (before->name, other->name);
      lot = draw_lot (dice, other->name, twin, get_weight (kinds, other->kind));
      if (zone_lot < least_of_zones || (zone_lot == least_of_zones && lot < least))
        {
          least_of_zones = zone_lot;
          least = lot;
          *spot = *other;
        }
    }
  return spots->len > 0;
}

static gboolean
locate (GwGui *gui, const char *prefix, const char *name, GwSpot *spot)
{
  g_autofree char *target = g_strconcat (prefix, name, NULL);
  g_autofree char *place = gw_gui_ask (gui, "locate", target);

  if (place == NULL)
    return FALSE;
  parse_place (place, spot);
  g_strlcpy (spot->name, target, sizeof spot->name);
  return TRUE;
}

static void
aim_in_diagram (GwGui *gui, GRand *rand, GwSpot *spot)
{
  static const char *const prefixes[] = { "node:",   "node:", "node:", "node:", "handle:",
                                          "border:", "fold:", "edge:", "head:", "tail:" };
  const char *prefix = prefixes[g_rand_int_range (rand, 0, G_N_ELEMENTS (prefixes))];
  g_autofree char *list = gw_gui_query (gui, "nodes");
  g_auto (GStrv) titles = g_strsplit (list != NULL ? list : "", ",", -1);
  guint n_titles = g_strv_length (titles);
  const char *title;

  if (n_titles == 0)
    return;

  title = titles[g_rand_int (rand) % n_titles];
  if (locate (gui, prefix, title, spot))
    return;
  for (guint i = 0; i < n_titles; i++)
    {
      g_autofree char *ends = g_strconcat (title, ">", titles[i], NULL);

      if (locate (gui, prefix, ends, spot))
        return;
    }
  locate (gui, "node:", title, spot);
}

void
gw_aim_at_drawn (GwGui *gui, GRand *rand, const GPtrArray *words, GwSpot *spot)
{
  if (g_str_has_prefix (spot->name, "GwDiagramView "))
    aim_in_diagram (gui, rand, spot);
  else if (g_str_has_prefix (spot->name, "GwLevelCanvas "))
    for (int i = 0; i < N_OBJECTS_TRIED; i++)
      if (locate (gui, "object:", words->pdata[g_rand_int (rand) % words->len], spot))
        return;
}

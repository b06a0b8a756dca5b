/* The ids of objects, layers and tiles. */

#include "project/gw-repair.h"

#include <glib/gi18n-lib.h>

#include "level/edits/gw-object-edit.h"

#define MAX_ID G_MAXINT32

/* The nodes whose ids must differ. */
typedef struct
{
  GPtrArray *nodes;   /* in document order */
  GHashTable *owners; /* by id, a GPtrArray of them */
  guint highest;
} Family;

typedef struct
{
  GwProblems *problems; /* or NULL */
  GHashTable *reported; /* the nodes that it held before */
  gboolean mends;
  gboolean has_found;
} Pass;

/* 0 for what is no id. */
static guint
get_id (const GwNode *node, const char *attribute)
{
  double number = gw_node_get_number (node, attribute, 0);

  return number >= 0 && number <= MAX_ID ? (guint) number : 0;
}

static Family
make_family (void)
{
  return (Family){ g_ptr_array_new (),
                   g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref) };
}

static void
family_clear (Family *family)
{
  g_ptr_array_unref (family->nodes);
  g_hash_table_unref (family->owners);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Family, family_clear)

static GPtrArray *
get_owners (const Family *family, guint id)
{
  return g_hash_table_lookup (family->owners, GUINT_TO_POINTER (id));
}

static void
family_add (Family *family, GwNode *node)
{
  guint id = get_id (node, "id");

  if (get_owners (family, id) == NULL)
    g_hash_table_insert (family->owners, GUINT_TO_POINTER (id), g_ptr_array_new ());
  g_ptr_array_add (get_owners (family, id), node);
  g_ptr_array_add (family->nodes, node);
  family->highest = MAX (family->highest, id);
}

static void
gather (const GwNode *parent, Family *layers, Family *objects)
{
  static const char *const elements[] = { "layer", "objectgroup", "imagelayer", "group", NULL };

  GW_FOR_EACH_CHILD (node, parent, NULL)
    {
      gboolean is_layer = g_strv_contains (elements, gw_node_get_name (node));

      if ((is_layer || gw_node_is (node, "object")) && get_id (node, "id") != 0)
        family_add (is_layer ? layers : objects, node);
      if (is_layer)
        gather (node, layers, objects);
    }
}

/* Notes a fault, and returns whether to report it. */
static gboolean
note (Pass *pass, const GwNode *node)
{
  pass->has_found = TRUE;
  return pass->problems != NULL && !g_hash_table_contains (pass->reported, node);
}

/* The first keeps its id. New ones start at the counter, as those below it may have been used. */
static void
separate (Pass *pass, GwNode *root, Family *family, const char *counter)
{
  guint next = MAX (get_id (root, counter), family->highest + 1);

  /* Old maps have no counter. */
  if (gw_node_get (root, counter) != NULL && family->highest > 0 && next != get_id (root, counter))
    {
      pass->has_found = TRUE;
      gw_problems_add (pass->problems, GW_SEVERITY_WARNING, root, counter,
                       _ ("%s is %u, but the id %u is in use, so Tiled may give it out again"),
                       counter, get_id (root, counter), family->highest);
    }

  for (guint i = 0; i < family->nodes->len; i++)
    {
      GwNode *node = family->nodes->pdata[i];
      guint id = get_id (node, "id");
      const GwNode *first = get_owners (family, id)->pdata[0];

      if (node == first)
        continue;
      if (note (pass, node) && !gw_node_is (node, "object"))
        gw_problems_add (pass->problems, GW_SEVERITY_WARNING, node, "id",
                         _ ("the layer on line %u has the id %u too"), gw_node_get_line (first),
                         id);
      if (pass->mends)
        gw_node_set_number (node, "id", next++);
    }
  if (pass->mends && gw_node_get (root, counter) != NULL)
    gw_node_set_number (root, counter, next);
}

/* ---- References to objects ---- */

static GwNode *
find_holder (GwNode *reference)
{
  while (reference != NULL && !gw_node_is (reference, "object"))
    reference = gw_node_get_parent (reference);
  return reference;
}

/* Each branch numbered its new objects alike, so the second of two guards that share an id means
 * the second of two routes that do. Any other holder means the nearest in the file. */
static GwNode *
choose_target (const Family *objects, GwNode *reference, const GPtrArray *targets)
{
  GwNode *holder = find_holder (reference), *best = NULL;
  GPtrArray *twins = holder != NULL ? get_owners (objects, get_id (holder, "id")) : NULL;
  gint64 least = G_MAXINT64;
  guint rank;

  if (twins == NULL || targets->len == 1)
    return targets->pdata[0];
  if (twins != targets && twins->len == targets->len && g_ptr_array_find (twins, holder, &rank))
    return targets->pdata[rank];

  for (guint i = 0; i < targets->len; i++)
    {
      gint64 distance = (gint64) gw_node_get_line (targets->pdata[i]) - gw_node_get_line (holder);

      if (targets->pdata[i] != holder && ABS (distance) < least)
        {
          least = ABS (distance);
          best = targets->pdata[i];
        }
    }
  return best;
}

static void
repair_map (Pass *pass, GwNode *root)
{
  g_autoptr (GPtrArray) references = g_ptr_array_new ();
  g_autoptr (GPtrArray) meant = g_ptr_array_new (); /* references and their targets, in turn */
  g_auto (Family) layers = make_family ();
  g_auto (Family) objects = make_family ();

  gather (root, &layers, &objects);

  /* In a tileset they are to the tile's own shapes. */
  GW_FOR_EACH_CHILD (child, root, NULL)
    if (!gw_node_is (child, "tileset"))
      gw_list_references (child, references);

  for (guint i = 0; i < references->len; i++)
    {
      GwNode *reference = references->pdata[i];
      guint id = get_id (reference, "value");
      const GPtrArray *targets = get_owners (&objects, id);

      if (id != 0 && targets == NULL && note (pass, reference))
        gw_problems_add (pass->problems, GW_SEVERITY_WARNING, reference, "value",
                         _ ("this refers to the object %u, which is not on the map"), id);
      if (id == 0 || !pass->mends)
        continue;
      g_ptr_array_add (meant, reference);
      g_ptr_array_add (meant,
                       targets != NULL ? choose_target (&objects, reference, targets) : NULL);
    }

  separate (pass, root, &layers, "nextlayerid");
  separate (pass, root, &objects, "nextobjectid");
  for (guint i = 0; i < meant->len; i += 2)
    gw_node_set_number (meant->pdata[i], "value", get_id (meant->pdata[i + 1], "id"));
}

/* ---- Tiles ---- */

static GwNode *
find_equivalent (const GwNode *parent, const GwNode *like)
{
  GW_FOR_EACH_CHILD (child, parent, gw_node_get_name (like))
    if (!gw_node_is (like, "property") ||
        g_strcmp0 (gw_node_get (child, "name"), gw_node_get (like, "name")) == 0)
      return child;
  return NULL;
}

/* Gives `kept` what only `other` says. */
static void
absorb (GwNode *kept, const GwNode *other)
{
  for (guint i = 0; i < gw_node_get_n_attributes (other); i++)
    {
      const char *name = gw_node_get_attribute_name (other, i);

      if (gw_node_get (kept, name) == NULL)
        gw_node_set (kept, name, gw_node_get (other, name));
    }
  GW_FOR_EACH_CHILD (child, other, NULL)
    {
      GwNode *equivalent = find_equivalent (kept, child);

      if (equivalent == NULL)
        gw_node_add_copy (kept, child, NULL);
      else if (gw_node_is (child, "properties"))
        absorb (equivalent, child);
    }
}

static const char *
get_image (const GwNode *tile)
{
  return gw_node_get (gw_node_get_child (tile, "image"), "source");
}

/* The last is the one that maps show, so it keeps the id. Two entries for one picture are joined.
 */
static void
repair_tileset (Pass *pass, GwNode *tileset)
{
  g_auto (Family) tiles = make_family ();

  GW_FOR_EACH_CHILD (tile, tileset, "tile")
    if (gw_node_get (tile, "id") != NULL)
      family_add (&tiles, tile);

  for (guint i = 0; i < tiles.nodes->len; i++)
    {
      GwNode *tile = tiles.nodes->pdata[i];
      guint id = get_id (tile, "id");
      const GPtrArray *owners = get_owners (&tiles, id);
      GwNode *last = owners->pdata[owners->len - 1];

      if (tile != last && note (pass, tile))
        gw_problems_add (pass->problems, GW_SEVERITY_WARNING, tile, "id",
                         _ ("the tile on line %u has the id %u too"), gw_node_get_line (last), id);
      if (tile == last || !pass->mends)
        continue;

      if (get_image (tile) == NULL || g_strcmp0 (get_image (tile), get_image (last)) == 0)
        {
          absorb (last, tile);
          gw_node_remove (tile);
        }
      else
        gw_node_set_number (tile, "id", ++tiles.highest);
    }
}

static gboolean
run (Pass *pass, GwDocument *document)
{
  GwNode *root = gw_document_get_root (document);

  if (gw_node_is (root, "tileset"))
    repair_tileset (pass, root);
  if (gw_node_is (root, "map"))
    repair_map (pass, root);
  GW_FOR_EACH_CHILD (tileset, root, "tileset")
    repair_tileset (pass, tileset);
  return pass->has_found;
}

gboolean
gw_tiled_repair (GwDocument *document, gboolean mends)
{
  return run (&(Pass){ .mends = mends }, document);
}

void
gw_tiled_check_ids (GwDocument *document, GwProblems *problems)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  for (guint i = 0; problems != NULL && i < gw_problems_get_length (problems); i++)
    g_hash_table_add (reported, gw_problems_get (problems, i)->node);
  run (&(Pass){ problems, reported }, document);
}

/* Renames nodes and events. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-strings.h"
#include "level/edits/gw-level-edit.h"
#include "plugin/gw-described.h"
#include "plugin/gw-part-label.h"
#include "project/gw-rename-label.h"
#include "project/gw-rename-private.h"
#include "world/gw-looks.h"

/* The id that starts `text`, or NULL. Ids may hold dots, so in "a.b" a node "a.b" comes before a
 * node "a". */
static char *
find_leading_id (const char *text, GHashTable *ids)
{
  g_autofree char *id = g_strdup (text);

  while (!g_hash_table_contains (ids, id) && strchr (id, '.') != NULL)
    *strrchr (id, '.') = '\0';
  return g_hash_table_contains (ids, id) ? g_steal_pointer (&id) : NULL;
}

/* The use's name with the new id in it, or NULL if it is about no node that is renamed. */
static char *
follow_id (const GwNamesSpec *names, const GwNameUse *use, GHashTable *ids, GHashTable *renamed)
{
  if (use->kind == GW_NAME_NODE)
    return g_strdup (g_hash_table_lookup (renamed, use->name));

  for (const GwEventSpec *spec = names != NULL ? names->events : NULL;
       use->kind == GW_NAME_EVENT && spec != NULL && spec->name != NULL; spec++)
    {
      gsize length = strlen (spec->name);
      g_autofree char *from = NULL;

      if (spec->of_node && gw_event_is_within (use->name, spec->name) && use->name[length] == '.')
        from = find_leading_id (use->name + length + 1, ids);
      if (from != NULL && g_hash_table_contains (renamed, from))
        return g_strconcat (spec->name, ".", g_hash_table_lookup (renamed, from),
                            use->name + length + 1 + strlen (from), NULL);
    }
  return NULL;
}

void
gw_rename_in_code_and_events (GwDocument *document, GHashTable *ids, GHashTable *renamed)
{
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GArray) uses = gw_document_list_names (document, description);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_id (description->names, use, ids, renamed);

      if (name != NULL && (use->quoted || use->kind == GW_NAME_EVENT) &&
          !g_str_equal (name, use->name) &&
          gw_described_find_root (description, use->holder) == gw_document_get_root (document))
        gw_name_use_replace (use, name);
    }
}

typedef struct
{
  GwDocument *document;
  GHashTable *ids;
  GHashTable *renamed;
  GHashTable *seen; /* paths, while one use is followed */
  gboolean is_run;
  gboolean has_rival;   /* another behaviour that is run has a node with the old id */
  gboolean has_label;   /* a node of any of them has it as its label */
  gboolean sets_sprite; /* one of them asks for the sprite of that name */
} Owner;

static gboolean
is_node (const GwDescription *description, const GwNode *element)
{
  const GwKindSpec *kind = gw_description_find_kind (description, element);

  return kind != NULL && kind->role == GW_ROLE_NODE;
}

static gboolean
has_label (const GwDescription *description, GwDocument *document, const char *label)
{
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    if (is_node (description, node) &&
        g_strcmp0 (gw_described_get_label (description, node), label) == 0)
      return TRUE;
  return FALSE;
}

static void
visit_behaviour (Owner *owner, const char *path, const char *id)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document =
      g_hash_table_add (owner->seen, g_strdup (path))
          ? gw_rename_peek (gw_document_get_context (owner->document), path, &borrowed)
          : NULL;
  const GwDescription *description =
      document != NULL ? gw_document_get_description (document) : NULL;
  g_autoptr (GHashTable) ids = NULL;
  g_autoptr (GArray) uses = NULL;

  if (description == NULL)
    return;

  ids = gw_described_index_ids (description, document);
  owner->is_run |= document == owner->document;
  owner->has_rival |= document != owner->document && g_hash_table_contains (ids, id);
  owner->has_label |= has_label (description, document, id);
  uses = gw_document_list_names (document, description);
  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_FILE)
      {
        g_autofree char *inner = gw_document_resolve (document, use->name);

        visit_behaviour (owner, inner, id);
      }
    else if (use->kind == GW_NAME_SPRITE)
      owner->sets_sprite |= gw_is_same_but_for_case (use->name, id);
}

/* A scenario's state is that of any behaviour which its agents run. */
static Owner
visit_cast (GwDocument *document, const GwNameUse *use, const char *id)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) paths = gw_scenario_use_list_behaviours (use);
  Owner owner = { document, .seen = seen };
  GHashTableIter iter;
  gpointer path;

  g_hash_table_iter_init (&iter, paths);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    visit_behaviour (&owner, path, id);
  owner.seen = NULL;
  return owner;
}

static char *
follow_id_in_scenario (GwRenaming *renaming, const GwNameUse *use, gpointer user_data)
{
  Owner owner = *(Owner *) user_data;
  g_autofree char *name = follow_id (gw_document_get_description (owner.document)->names, use,
                                     owner.ids, owner.renamed);

  if (name == NULL)
    return NULL;

  owner = visit_cast (owner.document, use, gw_renaming_get_old_name (renaming));
  if (owner.is_run && owner.has_rival)
    gw_renaming_suspect (renaming, use);
  return owner.is_run && !owner.has_rival ? g_steal_pointer (&name) : NULL;
}

static char *
follow_label_in_scenario (GwRenaming *renaming, const GwNameUse *use, gpointer document)
{
  Owner owner;

  if (use->kind != GW_NAME_NODE || !g_str_equal (use->name, gw_renaming_get_old_name (renaming)))
    return NULL;

  owner = visit_cast (document, use, use->name);
  return owner.is_run && !owner.has_label ? g_strdup (gw_renaming_get_new_name (renaming)) : NULL;
}

void
gw_rename_follow_label (GwRenaming *renaming, GwNode *node, const char *from)
{
  GwDocument *document = gw_node_get_document (node);
  const GwDescription *description = gw_document_get_description (document);
  const char *to = description != NULL && is_node (description, node)
                       ? gw_described_get_label (description, node)
                       : NULL;

  if (from == NULL || to == NULL || g_str_equal (from, to))
    return;

  gw_renaming_begin (renaming, from, to);
  gw_rename_in_scenarios (renaming, gw_document_get_context (document), follow_label_in_scenario,
                          document);
}

/* The sprite properties that have a node's old name. */
typedef struct
{
  GwDocument *document;
  const char *from;
  const char *to;
  GPtrArray *shown; /* by agents that run the document */
  GHashTable *kept; /* they have another job too, or the new name is taken */
} Sprites;

static gboolean
has_sprite (const GArray *entries, const char *state)
{
  for (guint i = 0; i < entries->len; i++)
    if (gw_is_same_but_for_case (g_array_index (entries, GwSpriteEntry, i).state, state))
      return TRUE;
  return FALSE;
}

static void
survey_object (Sprites *sprites, const GwObject *object)
{
  const GwNode *behaviour = gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR);
  g_autoptr (GArray) entries = gw_object_list_sprites (object);
  g_autoptr (GHashTable) seen = NULL;
  g_autofree char *path = NULL;
  Owner owner = { sprites->document };
  gboolean is_kept;

  if (behaviour == NULL || !has_sprite (entries, sprites->from))
    return;

  seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  owner.seen = seen;
  path = gw_document_resolve (gw_node_get_document (behaviour), gw_property_get_value (behaviour));
  visit_behaviour (&owner, path, sprites->from);
  is_kept = !owner.is_run || owner.has_rival || owner.sets_sprite ||
            gw_is_same_but_for_case (sprites->from, GW_SPRITE_WALK) ||
            gw_is_same_but_for_case (sprites->to, GW_SPRITE_WALK) ||
            has_sprite (entries, sprites->to);
  for (guint i = 0; i < entries->len; i++)
    {
      const GwSpriteEntry *entry = &g_array_index (entries, GwSpriteEntry, i);
      gpointer property = (gpointer) entry->property;

      if (!gw_is_same_but_for_case (entry->state, sprites->from))
        continue;
      if (owner.is_run && !g_ptr_array_find (sprites->shown, property, NULL))
        g_ptr_array_add (sprites->shown, property);
      if (is_kept)
        g_hash_table_add (sprites->kept, property);
    }
}

static void
survey_sprites_in (Sprites *sprites, const char *path, GwFileKind kind)
{
  GwContext *context = gw_document_get_context (sprites->document);
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (context, path, &borrowed);
  g_autoptr (GwLevel) level = NULL;

  if (document != NULL)
    level = kind == GW_FILE_TEMPLATE ? gw_level_load_template (document, NULL)
                                     : gw_level_load_ignoring_images (document, NULL, NULL);
  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      g_autoptr (GArray) entries = gw_object_list_sprites (level->objects->pdata[i]);

      if (borrowed == NULL)
        survey_object (sprites, level->objects->pdata[i]);
      else if (has_sprite (entries, sprites->from))
        {
          if (gw_context_open (context, path, NULL) != NULL)
            survey_sprites_in (sprites, path, kind);
          return;
        }
    }
}

/* An active node's name chooses its agent's sprite. */
static void
rename_sprites (GwRenaming *renaming, GwDocument *document)
{
  static const GwFileKind kinds[] = { GW_FILE_LEVEL, GW_FILE_TEMPLATE };
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  Sprites sprites = { document, gw_renaming_get_old_name (renaming),
                      gw_renaming_get_new_name (renaming), shown, kept };

  if (gw_is_same_but_for_case (sprites.from, sprites.to))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GPtrArray) paths =
          gw_rename_list_paths (gw_document_get_context (document), kinds[i], NULL);

      for (guint j = 0; paths != NULL && j < paths->len; j++)
        survey_sprites_in (&sprites, paths->pdata[j], kinds[i]);
    }

  for (guint i = 0; i < shown->len; i++)
    {
      GwNode *property = shown->pdata[i];
      g_autofree char *name = g_strdup (gw_node_get (property, "name"));
      GwNameUse use = { GW_NAME_SPRITE, name, property, "name" };
      g_autofree char *renamed = NULL;
      GwFacing facing;

      if (g_hash_table_contains (kept, property) || !gw_sprite_name_parse (name, NULL, &facing))
        {
          gw_renaming_suspect (renaming, &use);
          continue;
        }
      renamed = gw_sprite_name_make (sprites.to, facing);
      gw_renaming_count (renaming, property, "name");
      gw_property_rename (property, renamed);
    }
}

static void
rename_references (GwRenaming *renaming,
                   const GwDescription *description,
                   const GwNode *root,
                   GHashTable *ids)
{
  g_autoptr (GArray) uses = gw_document_list_names (gw_node_get_document (root), description);
  g_autoptr (GHashTable) renamed = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (renamed, (gpointer) gw_renaming_get_old_name (renaming),
                       (gpointer) gw_renaming_get_new_name (renaming));
  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_CODE && gw_described_find_root (description, use->holder) == root)
      gw_renaming_suspect (renaming, use);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_id (description->names, use, ids, renamed);

      if (name != NULL && gw_described_find_root (description, use->holder) == root)
        gw_renaming_replace (renaming, use, name);
    }
  gw_rename_in_scenarios (renaming, gw_document_get_context (gw_node_get_document (root)),
                          follow_id_in_scenario,
                          &(Owner){ gw_node_get_document (root), ids, renamed });
}

gboolean
gw_rename_node (GwRenaming *renaming,
                const GwDescription *description,
                GwNode *node,
                const char *name,
                GError **error)
{
  const GwAttributeSpec *attribute = gw_kind_find_id (gw_description_find_kind (description, node));
  const GwNode *root = gw_described_find_root (description, node);
  g_autoptr (GHashTable) ids = gw_described_index_ids_below (description, root);
  g_autoptr (GwRenaming) unread = renaming == NULL ? gw_renaming_new () : NULL;
  g_autofree char *id = gw_rename_tidy (name);
  const char *old = gw_attribute_get (attribute, node);

  if (g_str_equal (id, old != NULL ? old : ""))
    return TRUE;
  if (*id == '\0')
    return gw_rename_refuse (error, _ ("a name cannot be empty"));
  if (g_hash_table_contains (ids, id))
    return gw_rename_refuse (error, _ ("the name “%s” is already used"), id);

  /* Where an id is repeated, the references belong to the first. */
  if (old != NULL && g_hash_table_lookup (ids, old) == node)
    {
      renaming = renaming != NULL ? renaming : unread;
      gw_renaming_begin (renaming, old, id);
      gw_renaming_witness (renaming, gw_attribute_get_holder (attribute, node), attribute->name);
      rename_references (renaming, description, root, ids);
      if (attribute->use == GW_USE_TITLE)
        rename_sprites (renaming, gw_node_get_document (node));
    }
  gw_attribute_set (attribute, node, id);
  gw_rename_in_marks (renaming, gw_document_get_context (gw_node_get_document (node)));
  return TRUE;
}

static gboolean
is_event_name (const char *name)
{
  return *name != '.' && !g_str_has_suffix (name, ".") && strstr (name, "..") == NULL &&
         strpbrk (name, "*,'\"\\") == NULL;
}

gboolean
gw_rename_check_event (
    GwContext *context, GHashTable *events, const char *from, const char *name, GError **error)
{
  g_autofree char *to = gw_rename_tidy (name);
  const char *clash = NULL;
  GHashTableIter iter;
  gpointer event;

  if (*to == '\0' || *from == '\0')
    return gw_rename_refuse (error, _ ("a name cannot be empty"));
  if (!is_event_name (to))
    return gw_rename_refuse (error, _ ("“%s” cannot name an event: use words parted by dots"), to);
  if (gw_event_is_built_in (context, from) || gw_event_is_built_in (context, to))
    return gw_rename_refuse (error, _ ("“%s” is a built-in event"),
                             gw_event_is_built_in (context, from) ? from : to);

  g_hash_table_iter_init (&iter, events);
  while (g_hash_table_iter_next (&iter, &event, NULL))
    if (gw_event_is_within (event, to) && !gw_event_is_within (event, from) &&
        (clash == NULL || strcmp (event, clash) < 0))
      clash = event;
  return clash == NULL || gw_rename_refuse (error, _ ("the event “%s” is already used"), clash);
}

static char *
follow_event (GwRenaming *renaming, const GwNameUse *use, gpointer user_data)
{
  const char *from = gw_renaming_get_old_name (renaming);

  return use->kind == GW_NAME_EVENT && gw_event_is_within (use->name, from)
             ? g_strconcat (gw_renaming_get_new_name (renaming), use->name + strlen (from), NULL)
             : NULL;
}

static void
rename_event_in (GwRenaming *renaming, const GArray *uses)
{
  const char *from = gw_renaming_get_old_name (renaming);

  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_CODE ||
        (use->kind == GW_NAME_TEXT && gw_event_is_within (use->name, from)))
      gw_renaming_suspect (renaming, use);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_event (renaming, use, NULL);

      if (name != NULL)
        gw_renaming_replace (renaming, use, name);
    }
}

gboolean
gw_rename_event (
    GwRenaming *renaming, GwContext *context, const char *from, const char *name, GError **error)
{
  g_autoptr (GHashTable) events = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) files = gw_rename_list_files (context, from, error);
  g_autofree char *to = gw_rename_tidy (name);

  if (files == NULL)
    return FALSE;
  if (g_str_equal (from, to))
    return TRUE;

  for (guint i = 0; i < files->len; i++)
    gw_document_gather_events (((GwNamedFile *) files->pdata[i])->document, events);
  if (!gw_rename_check_event (context, events, from, to, error))
    return FALSE;

  gw_renaming_begin (renaming, from, to);
  for (guint i = 0; i < files->len; i++)
    rename_event_in (renaming, ((GwNamedFile *) files->pdata[i])->uses);
  gw_rename_in_scenarios (renaming, context, follow_event, NULL);
  return TRUE;
}

#include "world/gw-written-names.h"

#include <glib/gi18n-lib.h>

#include "base/gw-colour.h"
#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-traits.h"
#include "level/gw-tile-names.h"
#include "project/gw-keys.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "world/gw-looks.h"
#include "world/gw-world-tools.h"

struct GwWrittenNames
{
  const GwLevel *level;
  GHashTable *per_agent; /* by GwDocument: the GwNameUses of sprites, traits and routes */
};

GwWrittenNames *
gw_written_names_new (const GwLevel *level)
{
  GwWrittenNames *self = g_new (GwWrittenNames, 1);

  *self = (GwWrittenNames){ level, g_hash_table_new_full (NULL, NULL, NULL,
                                                          (GDestroyNotify) g_array_unref) };
  return self;
}

void
gw_written_names_free (GwWrittenNames *self)
{
  g_hash_table_unref (self->per_agent);
  g_free (self);
}

/* Levels that share a behaviour need not all have its doors, so only a likely slip is an error. */
static void
check_use (const GwLevel *level, const GwNameUse *use, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  guint32 colour;

  if (use->kind == GW_NAME_TILE)
    gw_level_find_named_tile (level, use->name, &error);
  else if (use->kind == GW_NAME_LAYER)
    gw_level_find_tile_layer (level, use->name, &error);
  else if (use->kind == GW_NAME_KEY)
    gw_context_check_key (gw_document_get_context (level->document), use->name, &error);
  /* Expressions check their own. */
  else if (use->kind == GW_NAME_COLOUR && !use->quoted)
    gw_parse_named_colour (use->name, &colour, &error);

  if (error != NULL)
    gw_problems_add (problems,
                     error->code == GW_ERROR_NOT_FOUND ? GW_SEVERITY_WARNING : GW_SEVERITY_ERROR,
                     gw_name_use_get_node (use), use->attribute, "%s", error->message);
}

/* A call of patrol() with no argument. */
static gboolean
needs_route (const GwNameUse *use)
{
  if ((use->kind != GW_NAME_FUNCTION && use->kind != GW_NAME_VARIABLE) ||
      !g_str_equal (use->name, "patrol"))
    return FALSE;
  if (use->is_node)
    return gw_node_get (use->holder, "route") == NULL;

  const char *rest = gw_node_get (use->holder, use->attribute) + use->end;

  rest += strspn (rest, " ");
  return *rest == '(' ? rest[1 + strspn (rest + 1, " ")] == ')'
                      : *rest == '\0' && use->kind == GW_NAME_FUNCTION;
}

static gsize
skip_space_back (const char *text, gsize end)
{
  while (end > 0 && g_ascii_isspace (text[end - 1]))
    end--;
  return end;
}

/* A text that is the whole first argument of inherit(). */
static gboolean
names_trait (const GwNameUse *use)
{
  if (use->kind != GW_NAME_VARIABLE || use->start == 0)
    return FALSE;

  const char *text = gw_node_get (use->holder, use->attribute);
  /* In a script the quotes lie outside the use. */
  guint margin = use->quoted ? 0 : 1;
  gsize start = use->start - margin;

  if ((text[start] != '\'' && text[start] != '"') || text[use->end] == '\0')
    return FALSE;

  const char *rest = text + use->end + margin;
  gsize bracket = skip_space_back (text, start);
  gsize name_end =
      bracket > 0 && text[bracket - 1] == '(' ? skip_space_back (text, bracket - 1) : 0;
  gsize length = strlen ("inherit");

  return name_end >= length && g_str_has_prefix (text + name_end - length, "inherit") &&
         rest[strspn (rest, " \t\r\n")] == ',';
}

static gboolean
has_route (const GwObject *object)
{
  const char *route = gw_property_get_value (gw_object_find_property (object, GW_PROPERTY_ROUTE));

  return object->points != NULL || (route != NULL && *route != '\0' && !g_str_equal (route, "0"));
}

static const GArray *
read_document (GwWrittenNames *self, GwDocument *document, GwProblems *problems)
{
  GArray *uses = g_hash_table_lookup (self->per_agent, document);

  if (uses != NULL)
    return uses;

  uses = gw_document_list_names (document, gw_document_get_description (document));
  for (guint i = 0; i < uses->len; i++)
    if (!gw_name_use_is_off (&g_array_index (uses, GwNameUse, i)))
      check_use (self->level, &g_array_index (uses, GwNameUse, i), problems);
  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      gboolean is_per_agent = use->kind == GW_NAME_SPRITE || needs_route (use) || names_trait (use);

      if (!is_per_agent || *use->name == '\0' || gw_name_use_is_off (use))
        g_array_remove_index (uses, i);
    }
  g_hash_table_insert (self->per_agent, document, uses);
  return uses;
}

static void
check_sprite (const GwObject *object, const GwNameUse *use, GwProblems *problems)
{
  g_autoptr (GArray) sprites = gw_object_list_sprites (object);
  GwSpelling spelling = { use->name };
  g_autofree char *message = NULL;

  for (guint i = 0; i < sprites->len; i++)
    {
      const char *state = g_array_index (sprites, GwSpriteEntry, i).state;

      if (g_ascii_strcasecmp (state, use->name) == 0)
        return;
      if (*state != '\0')
        gw_spelling_offer (&spelling, state);
    }

  message =
      gw_spelling_explain (&spelling, _ ("an agent that runs this has no sprite “%s”"), use->name);
  gw_problems_add (problems, GW_SEVERITY_WARNING, gw_name_use_get_node (use), use->attribute, "%s",
                   message);
}

static void
check_trait (const GwProgram *program, const GwNameUse *use, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;

  if (!gw_program_check_trait (program, use->name, &error))
    gw_problems_add (problems, GW_SEVERITY_WARNING, gw_name_use_get_node (use), use->attribute,
                     "%s", error->message);
}

static void
list_programs (const GwProgram *program, GPtrArray *programs)
{
  if (program == NULL || g_ptr_array_find (programs, program, NULL))
    return;

  g_ptr_array_add (programs, (gpointer) program);
  for (guint i = 0; i < program->calls->len; i++)
    list_programs (((const GwCall *) program->calls->pdata[i])->program, programs);
}

/* As in play: "guard #6" if it has no name. A type's object has no id. */
static char *
label_object (const GwObject *object)
{
  if (*object->name != '\0')
    return g_strdup (object->name);
  if (object->id != 0)
    return g_strchug (g_strdup_printf ("%s #%u", object->class_name, object->id));
  return g_strdup (*object->class_name != '\0' ? object->class_name : _ ("this agent"));
}

void
gw_written_names_check (GwWrittenNames *self,
                        const GwObject *object,
                        const GwProgram *program,
                        GwProblems *problems)
{
  g_autoptr (GPtrArray) programs = g_ptr_array_new ();
  gboolean patrols = FALSE;

  list_programs (program, programs);
  for (guint i = 0; i < programs->len; i++)
    {
      const GArray *uses =
          read_document (self, gw_program_get_document (programs->pdata[i]), problems);

      for (guint j = 0; j < uses->len; j++)
        if (g_array_index (uses, GwNameUse, j).kind == GW_NAME_SPRITE)
          check_sprite (object, &g_array_index (uses, GwNameUse, j), problems);
        else if (names_trait (&g_array_index (uses, GwNameUse, j)))
          check_trait (program, &g_array_index (uses, GwNameUse, j), problems);
        else
          patrols = TRUE;
    }
  if (patrols && !has_route (object))
    {
      g_autofree char *label = label_object (object);

      gw_problems_add (problems, GW_SEVERITY_WARNING, object->node, GW_PROPERTY_ROUTE,
                       _ ("%s has no route to patrol, so it will stand guard"), label);
    }
}

static void
offer (GHashTable *names, const char *name)
{
  if (*name != '\0')
    g_hash_table_add (names, g_strdup (name));
}

static void
offer_sprites (GHashTable *names, const GwObject *object)
{
  g_autoptr (GArray) sprites = gw_object_list_sprites (object);

  for (guint i = 0; i < sprites->len; i++)
    offer (names, g_array_index (sprites, GwSpriteEntry, i).state);
}

void
gw_document_gather_offered_names (GwDocument *document, GwTakes takes, GHashTable *names)
{
  g_autoptr (GwLevel) level = gw_document_classify (document) == GW_FILE_LEVEL
                                  ? gw_level_load_ignoring_images (document, NULL, NULL)
                                  : NULL;

  if (level == NULL)
    return;

  for (guint i = 0; takes == GW_TAKES_TILE && i < level->tilesets->len; i++)
    GW_FOR_EACH_CHILD (tile, ((const GwTileset *) level->tilesets->pdata[i])->node, "tile")
      offer (names, gw_tile_node_get_class (tile));
  for (guint i = 0; takes == GW_TAKES_LAYER && i < level->layers->len; i++)
    if (((const GwLayer *) level->layers->pdata[i])->kind == GW_LAYER_TILES)
      offer (names, ((const GwLayer *) level->layers->pdata[i])->name);
  for (guint i = 0; takes == GW_TAKES_SPRITE && i < level->objects->len; i++)
    offer_sprites (names, level->objects->pdata[i]);
}

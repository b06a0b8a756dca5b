/* Renames a variable in the behaviours that share it, and on the objects that run them. */

#include <glib/gi18n-lib.h>

#include "base/gw-strings.h"
#include "level/edits/gw-level-edit.h"
#include "project/gw-context-private.h"
#include "project/gw-sharing.h"
#include "world/gw-world-tools.h"

typedef struct
{
  GwContext *context;
  const char *from;
  const char *to;
  const GPtrArray *files;
  const GwSharing *sharing;
  gboolean is_shared;
  gboolean is_mentioned;  /* the new name is already written, where it may mean an object */
  GHashTable *properties; /* those that set the variable */
  GHashTable *kept;       /* those that also set another, of the same name */
  GError *refusal;
} Plan;

G_GNUC_PRINTF (3, 4)
static void
refuse (Plan *plan, const GwDocument *document, const char *format, ...)
{
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (document));
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (plan->refusal == NULL)
    /* Translators: why a name is refused, and a file. */
    gw_rename_refuse (&plan->refusal, _ ("%s, in %s"), cause, file);
}

/* In a text file any name may have a meaning of the file's own. */
static void
survey_text (Plan *plan, const GwNamedFile *file)
{
  gboolean has_old = FALSE;
  gboolean has_new = FALSE;

  GW_FOR_EACH_USE (use, file->uses)
    {
      gboolean is_variable = use->kind == GW_NAME_VARIABLE || use->kind == GW_NAME_DECLARATION;

      has_old |= is_variable && g_str_equal (use->name, plan->from);
      has_new |= (is_variable || use->kind == GW_NAME_LOCAL) && g_str_equal (use->name, plan->to);
    }
  if (has_old && has_new)
    refuse (plan, file->document, _ ("the name “%s” is already used"), plan->to);
  else if (has_old && !gw_document_allows_name (file->document, plan->to))
    refuse (plan, file->document, _ ("“%s” cannot name a variable"), plan->to);
}

typedef enum
{
  PASSED_ELSEWHERE,
  PASSED_HERE,
  PASSED_UNKNOWN, /* what is run is only worked out in play */
} Passed;

/* Whether a GW_NAME_PASSED goes to a behaviour that has the variable. */
static Passed
follow_passed (const Plan *plan, const GwNamedFile *file, const GwNameUse *passed)
{
  GwNode *caller = gw_node_get_parent (passed->holder);

  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_FILE && use->holder == caller)
      {
        g_autofree char *path = gw_document_resolve (file->document, use->name);

        return gw_sharing_reaches (plan->sharing, path) ? PASSED_HERE : PASSED_ELSEWHERE;
      }
  GW_FOR_EACH_DESCENDANT (node, caller)
    if (gw_node_is (node, gw_node_get_name (gw_document_get_root (file->document))))
      return gw_sharing_includes (plan->sharing, file->document) ? PASSED_HERE : PASSED_ELSEWHERE;
  return PASSED_UNKNOWN;
}

static gboolean
passes (const GwNamedFile *file, const GwNode *caller, const char *name)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_PASSED && gw_node_get_parent (use->holder) == caller &&
        g_str_equal (use->name, name))
      return TRUE;
  return FALSE;
}

/* One caller must not come to set the variable twice. */
static void
survey_passed (Plan *plan, const GwNamedFile *file)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_PASSED && g_str_equal (use->name, plan->to) &&
        follow_passed (plan, file, use) == PASSED_HERE &&
        passes (file, gw_node_get_parent (use->holder), plan->from))
      refuse (plan, file->document, _ ("the name “%s” is already used"), plan->to);
}

static void
survey_behaviours (Plan *plan)
{
  for (guint i = 0; i < plan->files->len; i++)
    {
      const GwNamedFile *file = plan->files->pdata[i];
      const char *path = gw_document_get_path (file->document);
      const GwDocument *declarer = gw_sharing_find_declarer (plan->sharing, path, plan->to);

      if (declarer != NULL && gw_sharing_reaches (plan->sharing, path))
        refuse (plan, declarer, _ ("the name “%s” is already used"), plan->to);
      survey_passed (plan, file);
      if (!gw_sharing_includes (plan->sharing, file->document))
        continue;
      if (gw_document_is_text (file->document))
        survey_text (plan, file);
      else
        GW_FOR_EACH_USE (use, file->uses)
          plan->is_mentioned |= use->kind == GW_NAME_VARIABLE && g_str_equal (use->name, plan->to);
    }
}

/* `owners` are as gw_object_get_owners() gives them. */
static void
survey_agent (Plan *plan, GwNode *const *owners)
{
  const GwNode *behaviour = NULL;
  const GwNode *nearest = NULL;
  const GwNode *rival = NULL;
  g_autofree char *path = NULL;

  for (guint i = GW_OBJECT_N_OWNERS; i-- > 0;)
    {
      if (gw_properties_find (owners[i], GW_PROPERTY_BEHAVIOUR) != NULL)
        behaviour = gw_properties_find (owners[i], GW_PROPERTY_BEHAVIOUR);
      if (gw_properties_find (owners[i], plan->from) != NULL)
        nearest = gw_properties_find (owners[i], plan->from);
      if (gw_properties_find (owners[i], plan->to) != NULL)
        rival = gw_properties_find (owners[i], plan->to);
    }
  if (behaviour == NULL || nearest == NULL || *gw_property_get_value (behaviour) == '\0')
    return;

  path = gw_document_resolve (gw_node_get_document (behaviour), gw_property_get_value (behaviour));
  /* Letter case matters only where it tells two variables apart. */
  if (!g_str_equal (gw_node_get (nearest, "name"), plan->from) &&
      gw_sharing_find_declarer (plan->sharing, path, gw_node_get (nearest, "name")) != NULL)
    return;
  if (!gw_sharing_reaches (plan->sharing, path))
    {
      if (gw_sharing_find_declarer (plan->sharing, path, plan->from) != NULL)
        g_hash_table_add (plan->kept, (gpointer) nearest);
      return;
    }

  if (rival != NULL && rival != nearest)
    refuse (plan, gw_node_get_document (rival), _ ("an agent already has a property “%s”"),
            plan->to);
  else if (rival == NULL && gw_is_body_property (plan->to))
    refuse (plan, gw_node_get_document (nearest),
            _ ("a property “%s” would change an agent’s body"), plan->to);
  for (guint i = 0; i < GW_OBJECT_N_OWNERS; i++)
    if (gw_properties_find (owners[i], plan->from) != NULL)
      g_hash_table_add (plan->properties, gw_properties_find (owners[i], plan->from));
}

/* A map's own property starts a shared variable. */
static void
survey_map (Plan *plan, const GwDocument *document)
{
  GwNode *property = gw_properties_find (gw_document_get_root (document), plan->from);
  const GwNode *rival = gw_properties_find (gw_document_get_root (document), plan->to);

  if (rival != NULL && rival != property)
    refuse (plan, document, _ ("the map already has a property “%s”"), plan->to);
  else if (property != NULL)
    g_hash_table_add (plan->properties, property);
}

static void
survey_level (Plan *plan, GwDocument *document)
{
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (document, NULL, NULL);

  if (plan->is_shared)
    survey_map (plan, document);
  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];
      GwNode *owners[GW_OBJECT_N_OWNERS];

      gw_object_get_owners (object, owners);
      survey_agent (plan, owners);
      if (plan->is_mentioned && (gw_is_same_but_for_case (object->name, plan->to) ||
                                 gw_is_same_but_for_case (object->class_name, plan->to)))
        refuse (plan, document, _ ("“%s” already stands for an object"), plan->to);
    }
}

static gboolean
holds_property (const GwDocument *document, const char *name)
{
  GwNode *root = gw_document_get_root (document);

  GW_FOR_EACH_DESCENDANT (node, root)
    if (gw_properties_find (node, name) != NULL)
      return TRUE;
  return gw_properties_find (root, name) != NULL;
}

static void
survey_file (Plan *plan, const char *path)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (plan->context, path, &borrowed);

  if (borrowed != NULL && holds_property (borrowed, plan->from))
    document = gw_context_open (plan->context, path, NULL);
  if (document == NULL)
    return;

  if (gw_document_classify (document) == GW_FILE_LEVEL)
    survey_level (plan, document);
  /* Templates and tiles count even while no level places them. */
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    if (gw_node_is (node, "tile") || gw_node_is (gw_node_get_parent (node), "template"))
      survey_agent (plan, (GwNode *[GW_OBJECT_N_OWNERS]){ node });
}

static void
survey_files (Plan *plan, GwFileKind kind)
{
  g_autoptr (GPtrArray) paths =
      plan->refusal == NULL ? gw_rename_list_paths (plan->context, kind, &plan->refusal) : NULL;

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    survey_file (plan, paths->pdata[i]);
}

static void
rename_uses (const Plan *plan, GwRenaming *renaming, const GwNamedFile *file, GwNode *declaration)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_CODE)
      gw_renaming_suspect (renaming, use);

  for (guint i = file->uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (file->uses, GwNameUse, i);

      if ((use->kind == GW_NAME_VARIABLE ||
           (use->kind == GW_NAME_DECLARATION && use->holder != declaration)) &&
          g_str_equal (use->name, plan->from))
        gw_renaming_replace (renaming, use, plan->to);
    }
}

/* The caller need not have the variable itself. */
static void
rename_passed (const Plan *plan, GwRenaming *renaming, const GwNamedFile *file)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_PASSED && g_str_equal (use->name, plan->from))
      {
        Passed passed = follow_passed (plan, file, use);

        if (passed == PASSED_HERE)
          gw_renaming_replace (renaming, use, plan->to);
        else if (passed == PASSED_UNKNOWN)
          gw_renaming_suspect (renaming, use);
      }
}

/* Any behaviour may call a library, which then reads that agent's variables. */
static void
suspect_uses (GwRenaming *renaming, const GwNamedFile *file)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_VARIABLE || use->kind == GW_NAME_CODE)
      gw_renaming_suspect (renaming, use);
}

/* A property that has a second job stays, and a copy takes the new name. */
static void
rename_properties (const Plan *plan, GwRenaming *renaming)
{
  GHashTableIter iter;
  gpointer property;

  g_hash_table_iter_init (&iter, plan->properties);
  while (g_hash_table_iter_next (&iter, &property, NULL))
    {
      gw_renaming_count (renaming, property, "name");
      if (g_ascii_strcasecmp (plan->from, plan->to) != 0 &&
          (gw_is_body_property (plan->from) || g_hash_table_contains (plan->kept, property)))
        gw_properties_add (gw_node_get_parent (gw_node_get_parent (property)), plan->to, property);
      else
        gw_property_rename (property, plan->to);
    }
}

static char *
follow_in_scenario (GwRenaming *renaming, const GwNameUse *use, gpointer user_data)
{
  const Plan *plan = user_data;
  g_autoptr (GHashTable) paths = NULL;
  GHashTableIter iter;
  gpointer path;

  if (use->kind != GW_NAME_VARIABLE || !g_str_equal (use->name, plan->from))
    return NULL;
  if (plan->is_shared)
    return g_strdup (plan->to);

  paths = gw_scenario_use_list_behaviours (use);
  g_hash_table_iter_init (&iter, paths);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    if (gw_sharing_reaches (plan->sharing, path))
      return g_strdup (plan->to);
  return NULL;
}

static gboolean
declares_before (const GwDocument *document, const GwNode *limit, const char *name)
{
  const GwVariablesSpec *spec = gw_document_get_variables_spec (document);

  GW_FOR_EACH_CHILD (container, gw_document_get_root (document), spec->container)
    GW_FOR_EACH_CHILD (other, container, spec->element)
      {
        if (other == limit)
          return FALSE;
        if (g_strcmp0 (gw_node_get (other, spec->name), name) == 0)
          return TRUE;
      }
  return FALSE;
}

/* A repeated declaration is an error, and the uses belong to the first. */
static gboolean
owns_name (const GwNode *declaration, const char *name)
{
  const GwDocument *document = gw_node_get_document (declaration);
  const GwDocument *project = gw_context_get_project (gw_document_get_context (document));

  return *name != '\0' && !declares_before (document, declaration, name) &&
         (project == NULL || !declares_before (project, declaration, name));
}

gboolean
gw_rename_variable (GwRenaming *renaming, GwNode *declaration, const char *name, GError **error)
{
  GwDocument *document = gw_node_get_document (declaration);
  const char *attribute = gw_document_get_variables_spec (document)->name;
  const char *shared = gw_document_get_variables_spec (document)->shared;
  const char *old = gw_node_get (declaration, attribute);
  g_autofree char *to = gw_rename_tidy (name);
  g_autoptr (GHashTable) properties = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GwSharing) sharing = NULL;
  Plan plan = { gw_document_get_context (document), old != NULL ? old : "", to,
                .properties = properties, .kept = kept };
  gboolean has_uses = owns_name (declaration, plan.from);

  if (shared != NULL && gw_node_get (declaration, shared) != NULL)
    gw_parse_boolean (gw_node_get (declaration, shared), &plan.is_shared);
  if (g_strcmp0 (old, to) == 0)
    return TRUE;
  if (!gw_expr_is_name (to))
    return gw_rename_refuse (
        error,
        _ ("“%s” cannot name a variable: use letters, digits and _, and start with a letter"), to);

  plan.files = files = gw_rename_list_files (plan.context, plan.from, error);
  if (files == NULL)
    return FALSE;
  plan.sharing = sharing = gw_sharing_new (files, document, has_uses ? plan.from : "");
  survey_behaviours (&plan);
  if (has_uses)
    {
      survey_files (&plan, GW_FILE_LEVEL);
      survey_files (&plan, GW_FILE_TEMPLATE);
      survey_files (&plan, GW_FILE_TILESET);
    }
  if (plan.refusal != NULL)
    {
      g_propagate_error (error, plan.refusal);
      return FALSE;
    }

  if (has_uses)
    {
      gw_renaming_begin (renaming, plan.from, to);
      gw_renaming_witness (renaming, declaration, attribute);
      for (guint i = 0; i < files->len; i++)
        {
          const GwNamedFile *file = files->pdata[i];

          if (gw_sharing_includes (sharing, file->document))
            rename_uses (&plan, renaming, file, declaration);
          else if (gw_document_is_library (file->document))
            suspect_uses (renaming, file);
          rename_passed (&plan, renaming, file);
        }
      rename_properties (&plan, renaming);
      gw_rename_in_scenarios (renaming, plan.context, follow_in_scenario, &plan);
    }
  gw_node_set (declaration, attribute, to);
  gw_rename_in_marks (renaming, plan.context);
  return TRUE;
}

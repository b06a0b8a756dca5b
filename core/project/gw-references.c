#include "project/gw-references.h"

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "expr/gw-arguments.h"
#include "level/grid/gw-rules.h"
#include "level/gw-agent-types.h"
#include "plugin/gw-described.h"
#include "project/gw-context-private.h"

static void
add_reference (GArray *references, const GwNode *node, const char *attribute, gboolean is_document)
{
  const char *value = gw_node_get (node, attribute);
  GwDocument *document;
  GwContext *context;
  g_autofree char *path = NULL;
  GwReference reference = { node, attribute, .written = value };
  GwFileKind kind;

  if (value == NULL || *value == '\0')
    return;

  document = gw_node_get_document (node);
  context = gw_document_get_context (document);
  path = gw_document_resolve (document, value);
  reference.path = gw_context_intern (context, path);
  kind = gw_context_classify (context, path);
  reference.is_document =
      is_document || (kind != GW_FILE_OTHER && kind != GW_FILE_TABLE && kind != GW_FILE_RECORDING);
  g_array_append_val (references, reference);
}

static void
list_in_property (GArray *references, const GwNode *property)
{
  const char *name = gw_node_get (property, "name");
  gboolean is_behaviour = name != NULL && g_ascii_strcasecmp (name, GW_PROPERTY_BEHAVIOUR) == 0;
  gboolean is_file = g_strcmp0 (gw_node_get (property, "type"), "file") == 0;

  if (is_file || is_behaviour)
    add_reference (references, property, gw_node_get (property, "value") != NULL ? "value" : NULL,
                   is_behaviour);
}

static void
list_in_project_entry (GArray *references, GwNode *node)
{
  static const char *const entries[][2] = {
    { GW_LIBRARY_ELEMENT, GW_LIBRARY_FILE },
    { GW_TYPES_ELEMENT, GW_TYPES_PLAYER },
    { GW_TYPE_ELEMENT, GW_TYPE_FILE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (gw_node_is (node, entries[i][0]))
      add_reference (references, node, entries[i][1], TRUE);
}

static void
list_in_tiled_file (GArray *references, GwNode *root)
{
  GW_FOR_EACH_DESCENDANT (node, root)
    if (gw_node_is (node, "tileset") || gw_node_is (node, "image"))
      add_reference (references, node, "source", gw_node_is (node, "tileset"));
    else if (gw_node_is (node, "object"))
      add_reference (references, node, "template", TRUE);
    else if (gw_node_is (node, "property"))
      list_in_property (references, node);
    else if (gw_node_is (node, GW_RULES_ELEMENT))
      add_reference (references, node, "map", FALSE);
    else if (gw_node_is (root, GW_PROJECT_ROOT))
      list_in_project_entry (references, node);
}

static void
add_call (GArray *references, const GwCall *call)
{
  const char *value = gw_node_get (call->file.node, call->file.attribute);
  GwReference reference = { call->file.node, call->file.attribute, call->file.name,
                            .is_document = TRUE, .written = value };
  GwValue file;

  /* A format may make the call itself, from an attribute that holds only the path. */
  if (call->expr != NULL && gw_expr_get_constant_argument (call->expr, 0, &file))
    {
      reference.written = file.as.string;
      reference.is_call = value != NULL && !g_str_equal (value, file.as.string);
    }
  g_array_append_val (references, reference);
}

static void
list_in_behaviour (GArray *references, const GwProgram *program)
{
  const GwDescription *description = gw_document_get_description (program->document);
  g_autoptr (GPtrArray) nodes = gw_described_list_live (description, program->root);

  for (guint i = 0; i < nodes->len; i++)
    {
      const GwNode *node = g_ptr_array_index (nodes, i);
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        if (attribute->type == GW_ATTRIBUTE_FILE)
          add_reference (references, gw_attribute_get_holder (attribute, node), attribute->name,
                         FALSE);
    }

  for (guint i = 0; i < program->calls->len; i++)
    {
      const GwCall *call = g_ptr_array_index (program->calls, i);

      if (call->program != NULL && call->file.name == NULL)
        list_in_behaviour (references, call->program);
      else if (call->program != NULL)
        add_call (references, call);
    }
}

GArray *
gw_document_list_references (GwDocument *document)
{
  GArray *references = g_array_new (FALSE, FALSE, sizeof (GwReference));
  g_autoptr (GwProgram) program = NULL;

  if (gw_document_classify (document) != GW_FILE_BEHAVIOUR)
    list_in_tiled_file (references, gw_document_get_root (document));
  else
    program = gw_program_compile (document, NULL, NULL);

  if (program != NULL)
    list_in_behaviour (references, program);
  return references;
}

char *
gw_reference_spell (const GwReference *reference, const char *target)
{
  GwValue name = gw_value_string (target);
  g_autofree char *quoted = gw_expr_quote (&name);

  return reference->is_call ? g_strdup_printf ("%s(%s)", gw_run_function.name, quoted)
                            : g_strdup (target);
}

/* Compiles the ways in which a chart gives a value: attributes, expressions, content and files. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static gconstpointer
compile (GwFsmBuilder *builder, GwFsmSource source)
{
  return source.text != NULL ? builder->chart->datamodel->compile (builder, &source) : NULL;
}

/* Interned; NULL if the file is blank, or after reporting why it cannot be read. */
static const char *
read_file (GwFsmBuilder *builder, const GwNode *node)
{
  g_autofree char *text = gw_compiler_read (builder->compiler, node, "src");

  return text != NULL && *g_strchomp (text) != '\0' ? gw_fsm_intern (builder, text) : NULL;
}

gconstpointer
gw_fsm_build_code (GwFsmBuilder *builder,
                   const GwNode *node,
                   const char *attribute,
                   GwFsmCodeKind kind)
{
  const char *text = gw_fsm_get_text (builder, node, attribute);

  if (text != NULL && g_strcmp0 (attribute, "src") == 0)
    text = read_file (builder, node);
  return compile (builder, (GwFsmSource){ node, attribute, text, kind });
}

static void
refuse_both (GwFsmBuilder *builder, const GwNode *node, const char *one, const char *other)
{
  if (gw_fsm_get_text (builder, node, one) != NULL &&
      gw_fsm_get_text (builder, node, other) != NULL)
    gw_fsm_error (builder, node, other, _ ("%s cannot have both “%s” and “%s”"),
                  gw_fsm_get_kind_label (node), gw_fsm_get_field_label (node, one),
                  gw_fsm_get_field_label (node, other));
}

GwFsmValue
gw_fsm_build_text (GwFsmBuilder *builder, const GwNode *node, const char *attribute)
{
  g_autofree char *computed = g_strconcat (attribute, "expr", NULL);

  refuse_both (builder, node, attribute, computed);
  return (GwFsmValue){ gw_fsm_get_text (builder, node, attribute),
                       gw_fsm_build_code (builder, node, computed, GW_FSM_CODE_TEXT) };
}

gconstpointer
gw_fsm_build_id_location (GwFsmBuilder *builder, const GwNode *node)
{
  refuse_both (builder, node, "id", "idlocation");
  return gw_fsm_build_code (builder, node, "idlocation", GW_FSM_CODE_LOCATION);
}

static const char *
write_children (GwFsmBuilder *builder, const GwNode *node)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      g_autofree char *element = gw_node_to_xml (child);

      g_string_append (xml, element);
    }
  return gw_fsm_intern (builder, xml->str);
}

/* With each run of white space as one space. */
static const char *
normalise (GwFsmBuilder *builder, const char *text)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      g_string_append_c (words, *c);
    else if (words->len > 0 && !g_ascii_isspace (c[1]))
      g_string_append_c (words, ' ');
  return gw_fsm_intern (builder, words->str);
}

GwFsmValue
gw_fsm_build_value (GwFsmBuilder *builder, const GwNode *node, gconstpointer location)
{
  const char *expression = gw_fsm_get_text (builder, node, "expr");
  GwFsmSource content = { node, NULL, gw_fsm_get_text (builder, node, NULL), GW_FSM_CODE_CONTENT,
                          location };
  gboolean has_xml = gw_node_get_child (node, NULL) != NULL;
  gboolean has_file = gw_node_is (node, "data") && gw_fsm_get_text (builder, node, "src") != NULL;

  if ((expression != NULL) + has_file + (has_xml || content.text != NULL) > 1)
    gw_fsm_error (builder, node, "expr", _ ("%s has more than one value"),
                  gw_fsm_get_kind_label (node));

  if (expression != NULL)
    return (GwFsmValue){ .code = compile (builder, (GwFsmSource){ node, "expr", expression,
                                                                  GW_FSM_CODE_VALUE, location }) };
  if (has_xml)
    return (GwFsmValue){ write_children (builder, node) };
  if (has_file)
    content.text = read_file (builder, node);
  if (content.text == NULL)
    return (GwFsmValue){ 0 };
  return (GwFsmValue){ normalise (builder, content.text), compile (builder, content) };
}

static GwFsmParam
build_located (GwFsmBuilder *builder, const char *name, GwFsmSource source)
{
  GwFsmParam param = { name };
  guint n_problems = gw_problems_get_length (builder->problems);

  source.kind = GW_FSM_CODE_LOCATION;
  param.location = compile (builder, source);

  /* One problem is enough. */
  source.kind = GW_FSM_CODE_VALUE;
  param.code = gw_problems_get_length (builder->problems) == n_problems ? compile (builder, source)
                                                                        : param.location;
  return param;
}

static GwFsmParam
build_param (GwFsmBuilder *builder, const GwNode *node)
{
  const char *name = gw_fsm_get_text (builder, node, "name");
  const char *location = gw_fsm_get_text (builder, node, "location");

  refuse_both (builder, node, "expr", "location");
  if (location != NULL)
    return build_located (builder, name, (GwFsmSource){ node, "location", location });
  if (gw_fsm_get_text (builder, node, "expr") == NULL)
    gw_fsm_error (builder, node, "expr", _ ("this needs a value, or a variable to take it from"));
  return (GwFsmParam){ name, gw_fsm_build_code (builder, node, "expr", GW_FSM_CODE_VALUE) };
}

static int
compare_params (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (((const GwFsmParam *) a)->name, ((const GwFsmParam *) b)->name);
}

GwFsmRange
gw_fsm_build_params (GwFsmBuilder *builder, const GwNode *node)
{
  const char *list = gw_node_get (node, "namelist");
  g_auto (GStrv) names = g_strsplit_set (list != NULL ? list : "", " \t\r\n", -1);
  g_autoptr (GArray) params = g_array_new (FALSE, FALSE, sizeof (GwFsmParam));
  guint first = builder->params->len;

  for (guint i = 0; names[i] != NULL; i++)
    if (*names[i] != '\0')
      {
        const char *name = gw_fsm_intern (builder, names[i]);
        GwFsmParam param = build_located (builder, name, (GwFsmSource){ node, "namelist", name });

        g_array_append_val (params, param);
      }
  GW_FSM_FOR_EACH_ELEMENT (child, node, "param")
  {
    GwFsmParam param = build_param (builder, child);

    g_array_append_val (params, param);
  }

  g_array_sort (params, compare_params);
  for (guint i = 0; i < params->len; i++)
    {
      const GwFsmParam *param = &g_array_index (params, GwFsmParam, i);

      if (i + 1 < params->len && param->name != NULL && param[1].name == param->name)
        gw_fsm_warn (builder, node, NULL, _ ("“%s” is given more than once; the last counts"),
                     param->name);
      else
        g_array_append_vals (builder->params, param, 1);
    }
  return (GwFsmRange){ first, builder->params->len };
}

GwFsmPayload
gw_fsm_build_payload (GwFsmBuilder *builder, const GwNode *node)
{
  const GwNode *content = gw_fsm_get_element (node, "content");
  GwFsmPayload payload = { 0 };

  if (node != NULL)
    payload.params = gw_fsm_build_params (builder, node);
  if (content == NULL)
    return payload;

  if (!gw_fsm_range_is_empty (payload.params))
    gw_fsm_error (builder, content, NULL, _ ("%s cannot have both content and named values"),
                  gw_fsm_get_kind_label (node));
  payload.content = gw_fsm_build_value (builder, content, NULL);
  return payload;
}

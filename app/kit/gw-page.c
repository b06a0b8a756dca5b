#include "kit/gw-page.h"

typedef struct
{
  GwWorkspace *workspace;
  GwDocument *document;
  char *status;
  GtkWidget *panels[GW_N_PANELS];
  GtkWidget *covers[GW_N_PANELS];
  gboolean is_covered[GW_N_PANELS];
  GtkWidget *guest;
} GwPagePrivate;

enum
{
  PROP_WORKSPACE = 1,
  PROP_DOCUMENT,
  PROP_STATUS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint panels_changed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GwPage, gw_page, ADW_TYPE_BIN)

static GwPagePrivate *
get_private (gpointer self)
{
  return gw_page_get_instance_private (self);
}

GwWorkspace *
gw_page_get_workspace (GwPage *self)
{
  return get_private (self)->workspace;
}

GwDocument *
gw_page_get_document (GwPage *self)
{
  return get_private (self)->document;
}

const char *
gw_page_get_status (GwPage *self)
{
  return get_private (self)->status;
}

void
gw_page_set_status (GwPage *self, const char *status)
{
  GwPagePrivate *priv = get_private (self);

  if (g_strcmp0 (priv->status, status) == 0)
    return;

  g_free (priv->status);
  priv->status = g_strdup (status);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATUS]);
}

void
gw_page_set_panel (GwPage *self, GwPanel place, GtkWidget *panel)
{
  GwPagePrivate *priv = get_private (self);
  g_autoptr (GtkWidget) previous = priv->panels[place];

  priv->panels[place] = panel != NULL ? g_object_ref_sink (panel) : NULL;
  g_signal_emit (self, panels_changed_signal, 0);
}

GtkWidget *
gw_page_get_panel (GwPage *self, GwPanel place)
{
  return get_private (self)->panels[place];
}

void
gw_page_set_cover (GwPage *self, GwPanel place, GtkWidget *cover)
{
  g_return_if_fail (get_private (self)->covers[place] == NULL);

  get_private (self)->covers[place] = g_object_ref_sink (cover);
}

void
gw_page_cover_panel (GwPage *self, GwPanel place, gboolean is_covered)
{
  if (get_private (self)->is_covered[place] == is_covered)
    return;

  get_private (self)->is_covered[place] = is_covered;
  g_signal_emit (self, panels_changed_signal, 0);
}

void
gw_page_set_guest (GwPage *self, GtkWidget *guest)
{
  if (g_set_object (&get_private (self)->guest, guest))
    g_signal_emit (self, panels_changed_signal, 0);
}

GtkWidget *
gw_page_get_shown_panel (GwPage *self, GwPanel place)
{
  GwPagePrivate *priv = get_private (self);

  if (priv->guest != NULL && place != GW_PANEL_OUTLINE)
    return place == GW_PANEL_INSPECTOR ? priv->guest : NULL;
  return priv->is_covered[place] ? priv->covers[place] : priv->panels[place];
}

static void
gw_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwPagePrivate *priv = get_private (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, priv->workspace);
      break;
    case PROP_DOCUMENT:
      g_value_set_pointer (value, priv->document);
      break;
    case PROP_STATUS:
      g_value_set_string (value, priv->status);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
gw_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwPagePrivate *priv = get_private (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      priv->workspace = g_value_dup_object (value);
      break;
    case PROP_DOCUMENT:
      priv->document = g_value_get_pointer (value);
      break;
    case PROP_STATUS:
      gw_page_set_status (GW_PAGE (object), g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
gw_page_dispose (GObject *object)
{
  for (int place = 0; place < GW_N_PANELS; place++)
    {
      g_clear_object (&get_private (object)->panels[place]);
      g_clear_object (&get_private (object)->covers[place]);
    }
  g_clear_object (&get_private (object)->guest);

  G_OBJECT_CLASS (gw_page_parent_class)->dispose (object);
}

static void
gw_page_finalize (GObject *object)
{
  GwPagePrivate *priv = get_private (object);

  /* Only now, since the workspace owns all that a subclass may still have had to free. */
  g_clear_object (&priv->workspace);
  g_free (priv->status);

  G_OBJECT_CLASS (gw_page_parent_class)->finalize (object);
}

static void
gw_page_class_init (GwPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_page_get_property;
  object_class->set_property = gw_page_set_property;
  object_class->dispose = gw_page_dispose;
  object_class->finalize = gw_page_finalize;
  klass->inspector_height = 440;

  properties[PROP_WORKSPACE] = g_param_spec_object ("workspace", NULL, NULL, GW_TYPE_WORKSPACE,
                                                    flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_DOCUMENT] =
      g_param_spec_pointer ("document", NULL, NULL, flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_STATUS] =
      g_param_spec_string ("status", NULL, NULL, NULL, flags | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  panels_changed_signal = g_signal_new ("panels-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_page_init (GwPage *self)
{
}

#include "gw-palette-switch.h"

struct _GwPaletteSwitch
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (GwPaletteSwitch, gw_palette_switch, ADW_TYPE_BIN)

static void
gw_palette_switch_class_init (GwPaletteSwitchClass *klass)
{
  gtk_widget_class_set_template_from_resource (
      GTK_WIDGET_CLASS (klass), "/app/gridwit/Gridwit/level/panels/gw-palette-switch.ui");
}

static void
gw_palette_switch_init (GwPaletteSwitch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

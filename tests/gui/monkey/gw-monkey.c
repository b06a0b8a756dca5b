#include "gw-monkey.h"

#include "gw-aim.h"
#include "gw-gui-raw.h"
#include "gw-trail.h"

#define N_DRAG_STEPS 2
#define MOST_ESCAPES 20

#define PICK(self, array) ((array)[g_rand_int ((self)->rand) % G_N_ELEMENTS (array)])

struct GwMonkey
{
  GwGui *gui;
  guint32 seed;
  guint32 n_events;
  GRand *rand; /* seeded for each event, so that none depends on how much another has drawn */
  GPtrArray *words;
  GPtrArray *files;
  GPtrArray *page_keys;
  GPtrArray *window_keys;
  gboolean has_chosen; /* in the file chooser that is open */
};

static const char *const plain_keys[] = {
  "Return", "Return", "Escape", "Tab",    "shift+Tab", "Delete",       "Delete", "BackSpace",
  "space",  "Up",     "Down",   "Left",   "Right",     "shift+Down",   "Home",   "End",
  "F2",     "Menu",   "Insert", "ctrl+a", "ctrl+c",    "ctrl+x",       "ctrl+v", "ctrl+z",
  "ctrl+z", "F5",     "F10",    "ctrl+p", "shift+F5",  "ctrl+shift+z", "ctrl+s", "ctrl+space",
};

/* These pull the ground from under a drag. */
static const char *const interruptions[] = {
  "Escape", "Delete", "ctrl+z",   "ctrl+shift+z", "ctrl+s", "ctrl+w",
  "F5",     "F2",     "shift+F5", "ctrl+Tab",     "ctrl+x", "ctrl+backslash",
};

static const char *const awkward_texts[] = {
  "",           " ",
  "0",          "1",
  "2",          "7",
  "-1",         "0.5",
  "1,5",        "40",
  "1e308",      "-1e-320",
  "nan",        "4294967296",
  "true",       "<b>&\"%s'%n",
  "]]>--><!",   "a\nb",
  "a\tb\r\nc,", "\x01",
  "生命值",     "e\u0301🙂שלום",
  "((",         "x = x / 0",
  "../up",      "a/b",
  ".",          "\\",
  "_a_ {b}",    "\uffff",
};

static gboolean
happens (GwMonkey *self, int percent)
{
  return g_rand_int_range (self->rand, 0, 100) < percent;
}

static const char *
pick_from (GwMonkey *self, const GPtrArray *texts)
{
  return texts->pdata[g_rand_int (self->rand) % texts->len];
}

G_GNUC_PRINTF (2, 3) static void send_input (GwMonkey *self, const char *format, ...);

static void
send_input (GwMonkey *self, const char *format, ...)
{
  g_autofree char *commands = NULL;
  va_list arguments;

  va_start (arguments, format);
  commands = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_gui_send (self->gui, commands);
}

static void
press (GwMonkey *self, const char *keys)
{
  gw_trail_add ("key %s", keys);
  send_input (self, "key --delay 0 %s", keys);
}

static const char *
pick_key (GwMonkey *self)
{
  if (happens (self, 50))
    return PICK (self, plain_keys);
  return pick_from (self, happens (self, 70) ? self->page_keys : self->window_keys);
}

/* Pasting reaches characters that the keyboard lacks. */
static void
enter_text (GwMonkey *self)
{
  static const char *const endings[] = { "Return", "Return", "Return", "Tab", "Down Return", "" };
  const char *text =
      happens (self, 50) ? PICK (self, awkward_texts) : pick_from (self, self->words);
  const char *start = happens (self, 75) ? "ctrl+a BackSpace" : "";
  const char *ending = PICK (self, endings);
  g_autofree char *shown = g_strescape (text, NULL);
  g_autoptr (GString) keys = g_string_new (start);

  if (happens (self, 40))
    {
      for (const char *c = text; *c != '\0' && c < text + 8; c++)
        if (g_ascii_isprint (*c))
          g_string_append_printf (keys, " 0x%x", (guint) *c);
    }
  else
    {
      g_free (gw_gui_ask (self->gui, "copy", text));
      g_string_append (keys, " ctrl+v");
    }

  gw_trail_add ("text \"%s\" by %s, then %s", shown, keys->str, ending);
  if (keys->len > 0)
    send_input (self, "key --delay 0 %s", keys->str);
  if (*ending != '\0')
    send_input (self, "key --delay 0 %s", ending);
}

/* Leaves the spot as one pixel. */
static void
narrow (GwMonkey *self, GwSpot *spot)
{
  if (g_str_equal (spot->kind, "canvas") && happens (self, 60))
    gw_aim_at_drawn (self->gui, self->rand, self->words, spot);
  spot->x += (int) (spot->width * g_rand_double_range (self->rand, 0.05, 0.95));
  spot->y += (int) (spot->height * g_rand_double_range (self->rand, 0.05, 0.95));
  spot->width = spot->height = 0;
}

/* With a modifier held down, if `modifier` is not NULL. A hand sends many motions, so it sends two.
 */
static void
send_at (GwMonkey *self, const GwSpot *spot, const char *modifier, const char *commands)
{
  g_autofree char *held = modifier != NULL
                              ? g_strdup_printf ("keydown --delay 0 %s %s keyup --delay 0 %s",
                                                 modifier, commands, modifier)
                              : g_strdup (commands);

  send_input (self, "mousemove --window %" G_GUINT64_FORMAT " %d %d mousemove_relative 1 0 %s",
              spot->surface, MAX (spot->x - 1, 0), MAX (spot->y, 0), held);
}

static const char *
pick_modifier (GwMonkey *self)
{
  static const char *const modifiers[] = { "shift", "ctrl", "alt" };

  return happens (self, 15) ? PICK (self, modifiers) : NULL;
}

static void
click (GwMonkey *self, GwSpot spot, int button, int times)
{
  const char *modifier = pick_modifier (self);
  g_autoptr (GString) commands = g_string_new (NULL);

  narrow (self, &spot);
  for (int i = 0; i < times; i++)
    g_string_append_printf (commands, " mousedown %d mouseup %d", button, button);
  gw_trail_add ("click %d x%d %s at %d,%d on %s", button, times, modifier != NULL ? modifier : "",
                spot.x, spot.y, spot.name);
  send_at (self, &spot, modifier, commands->str);
}

static void
drag (GwMonkey *self, GwSpot from, const GArray *spots)
{
  int button = happens (self, 88) ? 1 : g_rand_int_range (self->rand, 2, 4);
  const char *modifier = pick_modifier (self);
  g_autofree char *down = g_strdup_printf ("mousedown %d", button);
  GwSpot to = from;

  if (happens (self, g_str_equal (from.kind, "row") ? 80 : 12))
    gw_aim_choose (spots, g_rand_int (self->rand), &to);
  narrow (self, &from);
  narrow (self, &to);
  gw_trail_add ("drag %d %s from %d,%d on %s to %d,%d on %s", button,
                modifier != NULL ? modifier : "", from.x, from.y, from.name, to.x, to.y, to.name);

  send_at (self, &from, modifier, down);
  for (int step = 0; step < N_DRAG_STEPS; step++)
    {
      send_input (self, "mousemove_relative -- %d %d", (to.x - from.x) / N_DRAG_STEPS,
                  (to.y - from.y) / N_DRAG_STEPS);
      if (step == 0 && happens (self, 20))
        press (self, happens (self, 60) ? PICK (self, interruptions) : pick_key (self));
    }
  send_input (self, "mouseup %d", button);
}

static void
use_pointer (GwMonkey *self, GwSpot spot, const GArray *spots)
{
  gboolean is_canvas = g_str_equal (spot.kind, "canvas");
  gboolean is_row = g_str_equal (spot.kind, "row");
  gboolean is_in_front = g_str_equal (spot.zone, "front");

  if (is_canvas                           ? happens (self, 42)
      : g_str_equal (spot.kind, "slider") ? happens (self, 60)
                                          : is_row && !is_in_front && happens (self, 12))
    drag (self, spot, spots);
  else if (!is_in_front && happens (self, is_canvas || is_row ? 20 : 3))
    click (self, spot, 3, 1);
  else if (happens (self, 8))
    click (self, spot, happens (self, 70) ? 5 : 4, 4);
  else
    {
      click (self, spot, 1, happens (self, is_canvas ? 20 : 5) ? 2 : 1);
      if (g_str_equal (spot.kind, "text"))
        enter_text (self);
    }
}

static gboolean
is_true (GwMonkey *self, const char *fact)
{
  g_autofree char *value = gw_gui_query (self->gui, fact);

  return g_strcmp0 (value, "true") == 0;
}

/* The chooser is GTK's, and could lead anywhere on the machine: it is only answered. */
static void
answer_chooser (GwMonkey *self)
{
  const char *file = pick_from (self, self->files);
  gboolean is_willing = !self->has_chosen && happens (self, 70);

  /* It closes a little later, or not at all if the file has gone. */
  self->has_chosen = TRUE;
  if (is_willing && is_true (self, "shown:label:Open"))
    {
      gw_trail_add ("choose %s", file);
      gw_gui_choose_path (self->gui, file);
    }
  else
    press (self, is_willing && is_true (self, "shown:label:Save") ? "Return" : "Escape");
}

void
gw_monkey_act (GwMonkey *self)
{
  const guint32 seed[] = { self->seed, ++self->n_events };
  g_autoptr (GArray) spots = NULL;
  GwSpot spot;

  g_rand_set_seed_array (self->rand, seed, G_N_ELEMENTS (seed));
  gw_gui_wait_for_focus (self->gui);
  if (is_true (self, "shown:GtkFileChooserDialog"))
    {
      answer_chooser (self);
      return;
    }

  self->has_chosen = FALSE;
  spots = gw_aim_list (self->gui);
  if (gw_aim_choose (spots, g_rand_int (self->rand), &spot) &&
      happens (self, gw_aim_has_front (spots) ? 80 : 66))
    use_pointer (self, spot, spots);
  else if (gw_aim_has_front (spots) && happens (self, 60))
    press (self, happens (self, 50) ? "Escape" : "Return");
  else if (happens (self, 10))
    enter_text (self);
  else
    press (self, pick_key (self));
}

void
gw_monkey_escape (GwMonkey *self)
{
  for (int i = 0;; i++)
    {
      g_autoptr (GArray) spots = NULL;

      g_assert_cmpint (i, <, MOST_ESCAPES);
      gw_gui_wait_for_focus (self->gui);
      spots = gw_aim_list (self->gui);
      if (!gw_aim_has_front (spots) && !is_true (self, "dialog"))
        return;
      press (self, "Escape");
    }
}

/* From GTK's notation to xdotool's. */
static char *
translate_key (const char *accelerator)
{
  GString *key = g_string_new (accelerator);

  g_string_replace (key, "<Control>", "ctrl+", 0);
  g_string_replace (key, "<Shift>", "shift+", 0);
  g_string_replace (key, "<Alt>", "alt+", 0);
  return g_string_free (key, FALSE);
}

void
gw_monkey_learn_keys (GwMonkey *self)
{
  g_auto (GStrv) lines = g_strsplit (gw_gui_get (self->gui, "bound-keys"), "\n", -1);

  for (char **line = lines; **line != '\0'; line++)
    {
      g_auto (GStrv) fields = g_strsplit_set (*line, "\t", 2);
      g_auto (GStrv) accelerators = g_strsplit (fields[1], " ", -1);
      gboolean is_general = g_str_has_prefix (*line, "win.") || g_str_has_prefix (*line, "app.");
      GPtrArray *keys = is_general ? self->window_keys : self->page_keys;
      g_autofree char *key = translate_key (accelerators[0]);

      if (strstr (*line, "emoji") == NULL && strchr (key, '<') == NULL &&
          !g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL))
        g_ptr_array_add (keys, g_steal_pointer (&key));
    }
}

GwMonkey *
gw_monkey_new (GwGui *gui, guint32 seed, GPtrArray *words, GPtrArray *files)
{
  GwMonkey *self = g_new0 (GwMonkey, 1);

  self->gui = gui;
  self->seed = seed;
  self->rand = g_rand_new_with_seed (seed);
  self->words = g_ptr_array_ref (words);
  self->files = g_ptr_array_ref (files);
  self->page_keys = g_ptr_array_new_with_free_func (g_free);
  self->window_keys = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
gw_monkey_free (GwMonkey *self)
{
  g_rand_free (self->rand);
  g_ptr_array_unref (self->words);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->page_keys);
  g_ptr_array_unref (self->window_keys);
  g_free (self);
}

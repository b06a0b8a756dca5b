/* What the files of the timeline's view share. */

#pragma once

#include "gw-rewind.h"
#include "gw-timeline-view.h"
#include "kit/why/gw-debugger.h"

G_BEGIN_DECLS

/* In pixels. The names line up with the window's left column. */
#define GW_NAMES_WIDTH 190
#define GW_AXIS_MARGIN 10
#define GW_RULER_HEIGHT 28
#define GW_MARKS_HEIGHT 11 /* the ruler's foot */
#define GW_BAND_HEIGHT 20
#define GW_PLOT_HEIGHT 40
#define GW_FOOT_HEIGHT 10 /* below the rows, for the scrollbar */
#define GW_UNPLOT_WIDTH 24

struct _GwTimelineView
{
  GtkWidget parent_instance;

  GwWorkspace *workspace;
  GwDebugger *debugger;
  GwRewind *rewind;
  GwSeeker *seeker;
  GSimpleActionGroup *actions;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GtkWidget *menu;

  double left_tick;
  double ticks_per_pixel;
  gboolean is_fitted;    /* it shows the whole run */
  gboolean is_following; /* it keeps the present in view */
  gboolean is_adjusting;
  gboolean is_scrubbing;
  gint64 refreshed_at;

  GwObjectId watched;
  guint cursor; /* the row that keys act on */
  graphene_point_t pointer;

  GHashTable *layouts;  /* by their width and text */
  GHashTable *palettes; /* by behaviour */
};

/* gw-timeline-view.c */

/* NULL while stopped. All that follows needs a run. */
GwRecording *gw_timeline_get_recording (GwTimelineView *self);
GwJournal *gw_timeline_get_journal (GwTimelineView *self);
int gw_timeline_get_tick_rate (GwTimelineView *self);
/* "0:03.20, tick 96" */
char *gw_timeline_describe_tick (GwTimelineView *self, guint64 tick);

/* gw-timeline-axis.c */

/* A tick's state lasts from its own x to the next tick's. */
double gw_timeline_get_x (GwTimelineView *self, double tick);
double gw_timeline_get_time (GwTimelineView *self, double x);
/* The nearest that is kept. */
guint64 gw_timeline_get_tick (GwTimelineView *self, double x);
/* Brings the scale and the scrollbars up to date, and redraws. */
void gw_timeline_update_axes (GwTimelineView *self);
void gw_timeline_follow_scrollbar (GwTimelineView *self);
void gw_timeline_show_tick (GwTimelineView *self, guint64 tick);
/* What lies at `x` stays there. */
void gw_timeline_zoom (GwTimelineView *self, double factor, double x);

/* gw-timeline-rows.c */

/* Plots of shared variables come first; the others follow their agent's bands. */
typedef struct
{
  guint index;
  GwObjectId object;
  const GwChosenPlot *plot; /* NULL for bands */
  double y;                 /* in the widget */
  double height;
} GwTimelineRow;

guint gw_timeline_count_rows (GwTimelineView *self);
double gw_timeline_measure_rows (GwTimelineView *self);
/* These give FALSE if there is none. */
gboolean gw_timeline_get_row (GwTimelineView *self, guint index, GwTimelineRow *row);
gboolean gw_timeline_find_row_at (GwTimelineView *self, double y, GwTimelineRow *row);
gboolean gw_timeline_find_agent_row (GwTimelineView *self, GwObjectId object, GwTimelineRow *row);
const char *gw_timeline_get_row_name (GwTimelineView *self, const GwTimelineRow *row);
/* Puts the cursor on it, and scrolls to it. */
void gw_timeline_show_row (GwTimelineView *self, guint index);
/* The agent's band at that tick, or NULL. `end` is the tick after its last. */
const GwBand *
gw_timeline_find_band (GwTimelineView *self, GwObjectId object, guint64 tick, guint64 *end);
/* Likewise in the previous run, but NULL where this run is the same. `end` is the next tick at
 * which the answer may be another, or G_MAXUINT64. */
const GwBand *
gw_timeline_find_old_band (GwTimelineView *self, GwObjectId object, guint64 tick, guint64 *end);
char *gw_band_describe (const GwBand *band);

/* gw-timeline-marks.c */

/* A later kind is drawn over an earlier. */
typedef enum
{
  GW_MARK_INPUT,
  GW_MARK_EDIT,
  GW_MARK_HIT,
  GW_N_MARK_KINDS,
} GwMarkKind;

/* The first tick with such a mark, from `tick` on. FALSE if there is none. */
gboolean
gw_timeline_find_mark (GwTimelineView *self, GwMarkKind kind, guint64 tick, guint64 *found);
/* That of the nearest mark within a few pixels of a point. */
gboolean gw_timeline_pick_mark (GwTimelineView *self, double x, double y, guint64 *tick);
/* Appends a line for each mark at that tick. */
void gw_timeline_describe_marks (GwTimelineView *self, guint64 tick, GString *text);

/* gw-timeline-brush.c */

typedef struct
{
  GwTimelineView *view;
  GtkSnapshot *snapshot;
  double width;
  double height;
  GdkRGBA ink;
  GdkRGBA paper;
  GdkRGBA accent;
  GdkRGBA playhead;
} GwTimelineBrush;

GdkRGBA gw_fade (GdkRGBA colour, double opacity);
void gw_timeline_fill (
    const GwTimelineBrush *brush, GdkRGBA colour, double x, double y, double width, double height);
/* One line of small text, cut short with an ellipsis to fit. The view owns it. */
PangoLayout *
gw_timeline_lay_out (GwTimelineView *self, const char *text, double room, gboolean is_bold);
int gw_layout_get_width (PangoLayout *layout);
/* With the middle of its left edge at that point. */
void gw_timeline_write (
    const GwTimelineBrush *brush, PangoLayout *layout, GdkRGBA colour, double x, double y);

/* gw-timeline-drawing.c */
void gw_timeline_draw (GwTimelineView *self, GtkSnapshot *snapshot);

/* gw-timeline-tracks.c */
GHashTable *gw_timeline_palettes_new (void);
/* Short of room, it gives the innermost name, which tells the band from its neighbours. */
PangoLayout *gw_timeline_lay_out_band (GwTimelineView *self, const GwBand *band, double room);
void gw_timeline_draw_bands (const GwTimelineBrush *brush, const GwTimelineRow *row);
void gw_timeline_draw_plot (const GwTimelineBrush *brush, const GwTimelineRow *row);

/* gw-timeline-ruler.c */
void gw_timeline_draw_ruler (const GwTimelineBrush *brush);

/* gw-timeline-commands.c */
void gw_timeline_init_commands (GwTimelineView *self);
void gw_timeline_update_commands (GwTimelineView *self);
void gw_timeline_show_menu (GwTimelineView *self, const GwTimelineRow *row, double x, guint64 tick);

/* gw-timeline-pointer.c */
void gw_timeline_init_pointer (GwTimelineView *self);
/* NULL if there is nothing to say. */
char *gw_timeline_get_tip (GwTimelineView *self, double x, double y);

G_END_DECLS

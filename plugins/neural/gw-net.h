/* A feed-forward network: its model, its file, and passes through it. A net that is not being
 * changed may be shared by threads, each with a pass of its own. */

#pragma once

#include <gridwit/plugin.h>
#include <math.h>

G_BEGIN_DECLS

#define GW_NET_MAX_UNITS 4096 /* in a layer, and among the inputs */
#define GW_NET_MAX_LAYERS 32
#define GW_NET_MAX_WEIGHTS 4000000
#define GW_NET_MAX_WEIGHT 1e9 /* either way */
#define GW_NET_MAX_INPUT 1e6  /* either way, once it is scaled */
/* Rows of weights and of activations are padded to a multiple of so many floats. */
#define GW_NET_LANES 8
#define GW_NET_DEFAULT_RATE 180

/* In the order of gw_net_activation_choices. */
typedef enum
{
  GW_NET_LINEAR,
  GW_NET_RELU,
  GW_NET_SIGMOID,
  GW_NET_TANH,
} GwNetActivation;

/* <input name from is offset scale>: the net sees (value - offset) * scale. */
typedef struct
{
  GwNode *node; /* NULL, here and below, unless it was read */
  char *name;
  char *from;     /* an expression */
  char *category; /* `is`: if not NULL, the value is 1 while `from` gives this text, and else 0 */
  double offset;
  double scale;
} GwNetInput;

/* <layer size activation>. The last needs no `size` in the file: it has the outputs' units. The
 * element's text has a line for each unit: its weights, then its bias. */
typedef struct
{
  GwNode *node;
  GwNetActivation activation;
  guint n_inputs;
  guint size;
  guint stride; /* `size`, padded */
  /* n_inputs + 1 rows of `stride`, the last being the biases. The padding is zero, and stays so. */
  float *weights;
  gboolean is_seeded; /* the file has no weights for it, so these came from the net's seed */
} GwNetLayer;

/* From `input`, or the bias if that is n_inputs, to `unit`. */
#define GW_NET_WEIGHT(layer, input, unit)                                                          \
  ((layer)->weights[(gsize) (input) * (layer)->stride + (unit)])

typedef enum
{
  GW_NET_NUMBER,  /* <output name to offset scale>: activation * scale + offset */
  GW_NET_BOOLEAN, /* <output gives="boolean">: whether it is above 0; for a sigmoid, above 0.5 */
  GW_NET_CLASS,   /* <output gives="class">: a unit for each <class name>; the highest wins */
  GW_NET_ACTION,  /* <action name do>: one unit; the highest of all the actions is done */
  GW_NET_STEER,   /* <steer name by rate>: two units, turn and speed, or east and south */
} GwNetOutputKind;

typedef struct
{
  GwNode *node;
  GwNetOutputKind kind;
  char *name;
  char *to;       /* the variable that it sets, or NULL */
  char *action;   /* `do`, or NULL */
  char **classes; /* or NULL */
  double offset;
  double scale;
  gboolean by_direction; /* it steers east and south, and does not turn */
  double rate;           /* of turning, in degrees a second */
  guint first_unit;      /* in the last layer */
  guint n_units;
} GwNetOutput;

typedef struct
{
  GwNetInput *inputs;
  guint n_inputs;
  GwNetOutput *outputs;
  guint n_outputs;
  guint n_output_units;
  GwNetLayer *layers; /* the hidden ones, then the outputs' */
  guint n_layers;
  guint64 seed;
} GwNet;

/* Building: add the inputs and the outputs, then the layers, the last of n_output_units. Each call
 * returns a part to fill in, valid until the next of its kind is added; the net frees its strings.
 * The caller keeps to the limits. */
GwNet *gw_net_new (void);
GwNetInput *gw_net_add_input (GwNet *net, const char *name, const char *from);
GwNetOutput *
gw_net_add_output (GwNet *net, GwNetOutputKind kind, const char *name, const char *const *classes);
/* Its weights are zero. */
GwNetLayer *gw_net_add_layer (GwNet *net, guint size, GwNetActivation activation);
GwNet *gw_net_copy (const GwNet *net);
void gw_net_free (GwNet *net);

/* Weights of a size that suits the activation, and biases of zero. */
void gw_net_randomize_layer (GwNet *net, guint index, guint64 seed);
void gw_net_randomize (GwNet *net, guint64 seed);
/* Weights and biases as the file lists them, with no padding. */
guint gw_net_layer_count_weights (const GwNetLayer *layer);
void gw_net_layer_get_weights (const GwNetLayer *layer, double *values);
/* Those of all the layers in turn. They are brought within the limit. */
void gw_net_set_weights (GwNet *net, const double *values);
/* The floats in a layer's `weights`, padding included. */
gsize gw_net_layer_get_length (const GwNetLayer *layer);
/* The length of a padded row for so many values; never 0. */
guint gw_net_pad (guint size);
/* Zeros, placed as vectors like them. Free them with g_aligned_free(). */
float *gw_net_floats_new (gsize length);

/* Never NULL, and always safe to run: with at least one layer, and seeded weights in place of any
 * that are absent or wrong. It reports what the description's own checks do not. `problems` may be
 * NULL. Expressions are left to the compiler. An input or output with no name goes by its code. */
GwNet *gw_net_read (const GwNode *root, GwProblems *problems);
/* Whether it is an <output>, an <action> or a <steer>. */
gboolean gw_net_is_output (const GwNode *node);
/* Edits. This replaces the root's inputs, layers and outputs, and keeps all else. */
void gw_net_write (const GwNet *net, GwNode *root);
/* Sets the text of a <layer>, so that it reads back exactly. */
void gw_net_write_weights (const GwNetLayer *layer, GwNode *node);

/* One layer. `outputs` has room for `stride` floats, and its padding is left unspecified. */
typedef void (*GwNetKernel) (const GwNetLayer *layer, const float *inputs, float *outputs);

/* The activations of one run. */
typedef struct
{
  const GwNet *net;
  /* n_layers + 1 padded rows: the scaled inputs, then what each layer gave. */
  float **values;
  GwNetKernel kernel; /* the fastest, to begin with */
} GwNetPass;

/* The net outlives it, and keeps its shape. */
GwNetPass *gw_net_pass_new (const GwNet *net);
void gw_net_pass_free (GwNetPass *pass);

/* What the net sees of a value: scaled and bounded, and 0 for NaN. */
static inline float
gw_net_input_scale (const GwNetInput *input, double value)
{
  double scaled = (value - input->offset) * input->scale;

  return isnan (scaled) ? 0 : (float) CLAMP (scaled, -GW_NET_MAX_INPUT, GW_NET_MAX_INPUT);
}

/* From values[0], fills the other rows, and returns the last. */
const float *gw_net_pass_run (GwNetPass *pass);
/* A number, a boolean or a class's name, which is the net's. An action gives whether it is the one
 * chosen, and steering a point: its two units, each from -1 to 1. */
GwValue gw_net_pass_get_output (const GwNetPass *pass, guint index);
/* The index among an output's classes of the highest; the first, of equals. */
guint gw_net_pass_choose_class (const GwNetPass *pass, guint index);
/* Turn, in degrees a second clockwise, and the share of its speed; or east and south. */
GwPoint gw_net_steering_read (const GwNetPass *pass, guint index);
/* The index among the outputs of the action that is chosen, or -1 if there are none. */
int gw_net_pass_choose_action (const GwNetPass *pass);

/* Those that this processor can run, the fastest first, up to a NULL. All give the same bits. */
const GwNetKernel *gw_net_list_kernels (void);
/* The activation's slope, from what it gave. */
float gw_net_get_slope (GwNetActivation activation, float output);

extern const GwDescription gw_net_description;
extern const GwChoice gw_net_activation_choices[];

/* The plugin offers its behaviour table under this name too, so that its editor module can tell its
 * instances. Their state begins with a GwNetPass *: the latest, or NULL before the first. */
#define GW_NET_OWN_TABLE "neural-own"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNet, gw_net_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNetPass, gw_net_pass_free)

G_END_DECLS

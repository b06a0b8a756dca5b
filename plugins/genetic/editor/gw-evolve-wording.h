/* An evolution and its results in words. All is translated plain text. */

#pragma once

#include "gw-evolution.h"

G_BEGIN_DECLS

/* To six digits; a dash if it is no number. */
char *gw_evolve_word_value (double value);
/* A list is cut short after `limit` values. */
char *gw_evolve_word_values (const double *values, guint count, guint limit);
/* Its present value, or how many it has. */
char *gw_evolve_word_number (const GwNumber *number);

/* A line about a <tune>, <measure>, <gene> or <table>, however wrong that is. */
char *gw_evolve_word_part (const GwNode *node);
char *gw_evolve_word_aim (const GwNode *root);
char *gw_evolve_word_settings (const GwNode *root);

/* A line for each gene, with all its values. */
char *gw_evolve_word_genes (const GwEvolution *evolution, const GwIndividual *individual);
/* What applying it would make of the numbers that the context's documents now have. */
char *gw_evolve_word_changes (const GwEvolution *evolution,
                              const GwIndividual *individual,
                              GwContext *context);

/* Whether the files have the individual's numbers, as far as those are shown. */
gboolean
gw_evolve_is_applied (const GwTuning *tuning, const GwIndividual *individual, GwContext *context);
/* That the tuned files, by name, now have the numbers. */
char *gw_evolve_word_applied (const GwTuning *tuning);

G_END_DECLS

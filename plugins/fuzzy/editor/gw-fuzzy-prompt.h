/* Asks for the name and the range of a new input or output, and adds it. */

#pragma once

#include "gw-fuzzy-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_PROMPT (gw_fuzzy_prompt_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyPrompt, gw_fuzzy_prompt, GW, FUZZY_PROMPT, GtkBox)

void gw_fuzzy_ask_for_variable (GtkWidget *parent, GwFuzzyTrial *trial, gboolean is_output);

G_END_DECLS

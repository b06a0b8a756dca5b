/* The words of a scenario's file. */

#pragma once

#include "scenario/gw-scenario.h"

G_BEGIN_DECLS

#define GW_SCENARIO_ABOUT "about"
#define GW_SCENARIO_INPUT "input"
#define GW_SCENARIO_SET "set"
/* The sense that only a scenario's conditions have. */
#define GW_SCENARIO_STATE_SENSE "in_state"

#define GW_FOR_EACH_ITEM(Type, item, array)                                                        \
  for (__typeof__ (Type) *(item) = (Type *) (array)->data;                                         \
       (array)->len > 0 && (item) < (Type *) (array)->data + (array)->len; (item)++)

/* By GwWhen, GwWho and GwWhat, each up to a NULL. GW_WHO_LEVEL has "". */
extern const char *const gw_when_elements[];
extern const char *const gw_who_attributes[];
extern const char *const gw_what_attributes[];

typedef struct
{
  const char *element;
  GwInputKind kind;
  const char *name; /* the attributes that hold a GwCue's name and value; either may be NULL */
  const char *value;
  const char *fixed_value; /* where the element itself says it */
} GwCueForm;

/* Up to one with no element. */
extern const GwCueForm gw_cue_forms[];

const GwCueForm *gw_cue_get_form (const GwCue *cue);
/* The type of an event's value that does not state one. */
GwType gw_cue_guess_type (GwContext *context, const char *value);
/* The last time that it speaks of, without the scenario's end. */
double gw_expectation_get_horizon (const GwExpectation *expectation);

G_END_DECLS

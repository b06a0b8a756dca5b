; Parcels and carts
(define (domain whole)
  (:requirements :strips :typing :equality :negative-preconditions)
  (:types parcel cart - thing town)
  (:constants depot - town)
  (:predicates (at ?x - (either parcel cart) ?t - town) (in ?p - parcel ?c - cart) (road ?a ?b - town) (shut))
  (:action drive
    :parameters (?c - cart ?a ?b - town)
    :precondition (and (at ?c ?a) (road ?a ?b) (not (= ?a ?b)) (not (shut)))
    :effect (and (not (at ?c ?a)) (at ?c ?b)))
  (:action load
    :parameters (?p - parcel ?c - cart ?t - town)
    :precondition (and (at ?p ?t) (at ?c ?t))
    :effect (and (not (at ?p ?t)) (in ?p ?c))))
(define (problem one) (:domain whole)
  (:objects box - parcel van - cart ely - town)
  (:init (at van depot) (at box ely) (road depot ely))
  (:goal (and (in box van) (not (at van depot)))))

(define (problem one) (:domain post)
  (:objects box - parcel van - cart ely - town)
  (:init (at van depot) (at box ely) (road depot ely))
  (:goal (and (in box van) (not (at van depot)))))

<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="30"/>

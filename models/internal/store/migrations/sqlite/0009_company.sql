-- +goose Up
-- Signing in.
SELECT 1;




-- Keys that a person grants.
SELECT 2;




-- Erasing and retiring.
SELECT 3;




-- Traces.
SELECT 4;

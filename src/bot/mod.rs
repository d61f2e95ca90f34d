//! Solvers and word lists.

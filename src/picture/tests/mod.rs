mod by_eye;
mod games;

// The service puts its own address here as it serves each script.
export const ADDRESS = "http://127.0.0.1:8000/";
